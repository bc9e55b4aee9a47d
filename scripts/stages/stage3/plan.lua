-- The Margrave's plan, in cells: its lines, and what stands on them. Columns count from the stern.

local plan = { CELL = 48, COLUMNS = 352, ROWS = 24 }

-- An edge is column, row pairs. The hull's pictures are drawn to the same numbers.
local AFT_DECK = { 6, 2, 8, 0, 134, 0, 142, 3 }
local KEEL = {
  6, 20, 8, 22, 20, 22, 24, 20, 46, 20, 48, 22, 55, 22, 57, 20, 76, 20, 80, 23, 83, 23, 84, 20,
  102, 20, 114, 6, 139, 6, 142, 4,
}
local DECK = {
  128, 20, 130, 18, 148, 18, 164, 8, 186, 8, 188, 6, 196, 6, 198, 8, 220, 8, 224, 4, 231, 4, 233, 8,
  252, 8, 254, 7, 262, 7, 264, 5, 272, 5, 275, 8, 304, 8, 306, 9, 334, 9, 338, 7, 352, 6,
}
local FORE_KEEL = { 128, 22, 131, 24, 316, 24, 332, 20, 344, 13, 352, 7 }

-- Open girders, as column, row, width and height.
local GANTRIES = {
  { 126, 6, 1, 3 }, { 124, 9, 5, 1 }, { 146, 15, 1, 3 }, { 145, 14, 3, 1 }, { 217, 5, 1, 3 }, { 216, 4, 3, 1 },
}

local function row_at(edge, column)
  for i = 1, #edge - 3, 2 do
    local from_column, from_row, to_column, to_row = unpack(edge, i, i + 3)
    if column >= from_column and column <= to_column then
      return from_row + (to_row - from_row) * (column - from_column) / (to_column - from_column)
    end
  end
end

---Returns the rows of the terrain. Only a cell that is wholly inside the lines is solid, so a graze is a miss.
---@return string[]
function plan.map()
  local rows = {}
  for row = 1, plan.ROWS do
    rows[row] = {}
    for column = 1, plan.COLUMNS do
      rows[row][column] = "."
    end
  end
  local function fill(column, top, bottom, character)
    for row = math.ceil(top) + 1, math.floor(bottom) do
      rows[row][column + 1] = character
    end
  end
  for _, body in ipairs{ { AFT_DECK, KEEL }, { DECK, FORE_KEEL } } do
    local top, bottom = body[1], body[2]
    for column = top[1], top[#top - 1] - 1 do
      local first_row = math.max(row_at(top, column), row_at(top, column + 1))
      local last_row = math.min(row_at(bottom, column), row_at(bottom, column + 1))
      fill(column, first_row, last_row, "#")
    end
  end
  for _, gantry in ipairs(GANTRIES) do
    local left, top, width, height = unpack(gantry)
    for column = left, left + width - 1 do
      fill(column, top, top + height, "=")
    end
  end
  local map = {}
  for row, cells in ipairs(rows) do
    map[row] = table.concat(cells)
  end
  return map
end

local function astern(row)
  return { id = "base:engine", column = 4, row = row }
end

local function under(column, name)
  return { id = "base:" .. name, column = column, row = row_at(KEEL, column), hangs = true }
end

local function atop(column, name)
  return { id = "base:" .. name, column = column, row = row_at(DECK, column) }
end

-- From stern to prow.
plan.FITTINGS = {
  astern(4.5), astern(11), astern(17.5), under(13, "turret"), under(18, "turret"),

  under(30, "battery"), under(40, "hangar"), under(51, "battery"), under(61, "turret"), under(70, "hangar"),
  under(81.5, "battery"), under(88, "turret"), under(97, "hangar"),

  under(120, "turret"), atop(133, "bunker"), under(135, "turret"), atop(136, "bunker"), atop(139, "bunker"),
  atop(141.5, "bunker"), atop(144, "turret"),

  atop(168, "radar"), atop(174, "silo"), atop(179, "silo"), atop(184, "turret"), atop(192, "radar"),
  atop(202, "silo"), atop(206, "silo"), atop(209.5, "bunker"), atop(213, "silo"),

  atop(227, "battery"), atop(238, "turret"), atop(242, "radar"), atop(248, "silo"), atop(256, "battery"),
  atop(260.5, "bunker"), atop(266, "battery"), atop(270.5, "battery"), atop(280, "silo"), atop(286, "battery"),
}

-- Superstructures on the far side: the column and row of each foot, and which picture.
plan.TOWERS = {
  { 171, 8, 2 }, { 181, 8, 3 }, { 204, 8, 1 }, { 212, 8, 2 }, { 237, 8, 3 }, { 247, 8, 2 }, { 258, 8, 1 },
  { 281, 8, 3 }, { 299, 8, 2 },
}

return plan
