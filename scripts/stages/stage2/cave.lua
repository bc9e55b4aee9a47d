-- A cave is terrain that is written as two profiles, and not as a map, because its walls slope.
--
-- `ceiling` and `floor` have a digit for each column: how many cells thick that wall is at the column's right edge,
-- with "a" for 10. It starts from 0, and changes by one at most. `hanging` and `standing` put marks on those edges.

local field = require("lib.field")
local marks = require("stages.stage2.scenery")
local terrain = require("lib.terrain")

local cave = {}

cave.SPEED = 144 -- three columns a second

local CELL = 48
local ROWS = 22
local SPAWN_MARGIN = 240 -- how far outside the field a mark's entity appears; enough to hide the widest
local LAYERS, DEEP = 4, 25 -- in the sheet of tiles: the columns for each slope, and the last one
local FIRST_LETTER = string.byte("a")
local LEVEL = 0
local THICKENING = 1
local THINNING = 2

local function character(column)
  return string.char(FIRST_LETTER + column - 1)
end

-- The outermost layer is not solid, and nor is the half-empty cell of a slope, so a ship can brush a wall unharmed.
local tiles = { [character(DEEP)] = { column = DEEP, variants = 8 } }
for piece = 0, DEEP - 2 do
  local layer = piece % LAYERS
  local slope = math.floor(piece / LAYERS) % 3
  local first_solid_layer = slope == LEVEL and 1 or 2
  tiles[character(piece + 1)] = { column = piece + 1, variants = 8, solid = layer >= first_solid_layer }
end

local function thickness(profile, edge)
  return edge > 0 and tonumber(profile:sub(edge, edge), 36) or 0
end

local function draw_wall(rows, profile, hangs)
  for column = 1, #profile do
    local left, right = thickness(profile, column - 1), thickness(profile, column)
    assert(math.abs(left - right) <= 1, "a cave's wall is too steep at column " .. column)
    local slope = LEVEL
    if left < right then
      slope = THICKENING
    elseif left > right then
      slope = THINNING
    end
    local first = 1 + LAYERS * (slope + (hangs and 3 or 0))
    local top = math.max(left, right)
    for layer = 0, top do
      local row = hangs and top - layer + 1 or ROWS - top + layer
      rows[row][column] = character(layer < LAYERS and first + layer or DEEP)
    end
  end
end

local function draw(def)
  local rows = {}
  local blank = {}
  for column = 1, #def.floor do
    blank[column] = "."
  end
  for row = 1, ROWS do
    rows[row] = { unpack(blank) }
  end
  draw_wall(rows, def.ceiling, true)
  draw_wall(rows, def.floor, false)
  for row = 1, ROWS do
    rows[row] = table.concat(rows[row])
  end
  return rows
end

local function place(self, mark, edge, y, hangs)
  if marks[mark] then
    terrain.mount(self, marks[mark], { x = edge * CELL, y = y, hangs = hangs })
  end
end

---Defines a cave's terrain and its entity, which removes itself when it has passed.
---@param id string
---@param def { ceiling: string, hanging: string, standing: string, floor: string }
function cave.define(id, def)
  assert(#def.ceiling == #def.floor, "a cave's ceiling and floor must be equally long")
  define.terrain(id, { sprite = "base:tiles2", tiles = tiles, map = draw(def) })
  define.entity(id, {
    terrain = id, layer = -5,
    on_hit = terrain.ricochet,
    run = function(self)
      self:move{ vx = -cave.SPEED }
      self.data.length = #def.floor * CELL
      for edge = 1, #def.floor do
        local distance = self.x + edge * CELL - world.width
        if distance > SPAWN_MARGIN then
          wait((distance - SPAWN_MARGIN) / cave.SPEED)
        end
        if distance > 0 then -- a mark that is already in view is skipped
          place(self, def.hanging:sub(edge, edge), edge, thickness(def.ceiling, edge) * CELL, true)
          place(self, def.standing:sub(edge, edge), edge, (ROWS - thickness(def.floor, edge)) * CELL, false)
        end
      end
      wait((self.x + self.data.length + SPAWN_MARGIN) / cave.SPEED)
      self:destroy()
    end,
  })
end

---Waits until a cave's far end has come to an x. By default that is the field's edge, where the next can join on.
---@param ground Entity
---@param x? number
function cave.wait_for_end(ground, x)
  wait(math.max(0, ground.x + ground.data.length - (x or world.width)) / cave.SPEED)
end

---Returns the y halfway between a cave's walls, where it is coming into the field.
---@param ground Entity
---@return number
function cave.lane(ground)
  local sum = 0
  local count = 0
  for y = CELL / 2, ROWS * CELL, CELL do
    if ground:tile(world.width - 2 * CELL, y) == "." then
      sum = sum + y
      count = count + 1
    end
  end
  return count > 0 and sum / count or field.MIDDLE
end

---Sends a courier down the middle of a cave.
---@param ground Entity
---@param cargo string
function cave.deliver(ground, cargo)
  spawn("base:courier", { x = field.ENTRY, y = cave.lane(ground), data = { cargo = cargo } })
end

return cave
