-- Cells, counted from 0, and maps of them: a list of strings, which is small to save.
--
--   #  wall     .  room      +  closed door     X Y Z  furniture, which can be seen over
--      nothing  ,  corridor  /  open door

local grid = { CELL = 72, COLUMNS = 49, ROWS = 31 }

grid.STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
grid.PASSABLE = { ["."] = true, [","] = true, ["+"] = true, ["/"] = true }

---@class Cell
---@field x integer
---@field y integer

---Returns the point of the field at a cell's centre.
---@param cell Cell
---@return number, number
function grid.centre(cell)
  return (cell.x + 0.5) * grid.CELL, (cell.y + 0.5) * grid.CELL
end

---Returns the same as a new table, for `spawn`, `fx` and `audio`.
---@param cell Cell
---@return table
function grid.point(cell)
  local x, y = grid.centre(cell)
  return { x = x, y = y }
end

---@param point { x: number, y: number }
---@return Cell
function grid.cell(point)
  return { x = math.floor(point.x / grid.CELL), y = math.floor(point.y / grid.CELL) }
end

---@param map string[]
---@param x integer
---@param y integer
---@return string
function grid.get(map, x, y)
  local row = map[y + 1]
  if not row or x < 0 or x >= grid.COLUMNS then
    return " "
  end
  return row:sub(x + 1, x + 1)
end

---@param map string[]
---@param x integer
---@param y integer
---@param character string
function grid.set(map, x, y, character)
  local row = map[y + 1]
  map[y + 1] = row:sub(1, x) .. character .. row:sub(x + 2)
end

---Returns the steps between two cells, were nothing in the way.
---@param a Cell
---@param b Cell
---@return integer
function grid.steps(a, b)
  return math.abs(a.x - b.x) + math.abs(a.y - b.y)
end

---Returns the length of a shot, in whole cells.
---@param a Cell
---@param b Cell
---@return integer
function grid.range(a, b)
  return math.floor(math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) + 0.5)
end

---Returns the first of some things that is in a cell, and its place in the list.
---@param things table[]
---@param cell Cell
---@return table?, integer?
function grid.find(things, cell)
  local x, y = cell.x, cell.y
  for i, thing in ipairs(things) do
    if thing.x == x and thing.y == y then
      return thing, i
    end
  end
end

---Tells whether a cell is in a room, or in its doorways.
---@param room table
---@param cell Cell
---@return boolean
function grid.within(room, cell)
  return cell.x >= room.left - 1 and cell.x <= room.right + 1 and cell.y >= room.top - 1 and cell.y <= room.bottom + 1
end

return grid
