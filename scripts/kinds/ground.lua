-- define.ground: terrain that scrolls through the field, with what stands on it drawn into its map.
-- spawn(id, { x = world.width }) starts it, and it removes itself when it has passed.

local definitions = require("lib.definitions")

local DEFAULT_SPEED = 120
local DEFAULT_CELL = 48
local SPAWN_MARGIN = 96 -- how far outside the field the marks' entities appear
local LAYER = -5

local FIELDS = {
  speed = "number -- Give its wave the same `scroll`.",
  marks = "table -- Characters of the map, and the entities that they stand for.",
}

-- Lets an entity stand on the ground: the distance from its centre to its feet.
define.component("base:footing", { height = 24 })

-- Returns a pattern that captures the column and the character of a mark. Maps are large and are read at each
-- reload, so this is much faster than looking at every cell.
local function mark_pattern(marks)
  local class = "%z" -- a class cannot be empty
  for character in pairs(marks) do
    local escaped = tostring(character):gsub("%W", "%%%0")
    class = class .. escaped
  end
  return "()([" .. class .. "])"
end

local function is_left_or_above(a, b)
  if a.column ~= b.column then
    return a.column < b.column
  end
  return a.row < b.row
end

-- Returns the marks from left to right, the map without them, and its width in cells.
-- A mark with no tile under it hangs from above.
local function read_marks(def)
  local pattern = mark_pattern(def.marks)
  local marks = {}
  local map = {}
  local columns = 0
  for row, line in ipairs(def.map) do
    columns = math.max(columns, #line)
    map[row] = line:gsub(pattern, function(column, character)
      if def.marks[character] then
        local below = (def.map[row + 1] or ""):sub(column, column)
        marks[#marks + 1] = { id = def.marks[character], column = column, row = row, hangs = not def.tiles[below] }
        return "."
      end
    end)
  end
  table.sort(marks, is_left_or_above)
  return marks, map, columns
end

local function place(self, mark, cell)
  local x, y = (mark.column - 0.5) * cell, (mark.row - 0.5) * cell
  local rider = spawn(mark.id, self.position + vec(x, y))
  if rider.alive then
    local footing = rider:get("base:footing")
    local lift = footing and footing.height - cell / 2 or 0
    rider.flip_y = mark.hangs
    self:attach(rider, { x = x, y = mark.hangs and y + lift or y - lift })
  end
end

define.kind("base:ground", {
  like = "terrain",
  fields = FIELDS,
  build = function(id, def)
    def.marks = def.marks or {}
    local speed = def.speed or DEFAULT_SPEED
    local cell = def.cell or DEFAULT_CELL
    local terrain = definitions.without(def, FIELDS)
    local marks, map, columns = read_marks(def)
    terrain.map = map
    define.terrain(id, terrain)

    define.entity(id, {
      terrain = id, layer = LAYER,
      on_hit = function(_, hit)
        fx.play("base:ricochet", vec(hit))
      end,
      run = function(self)
        self:move{ vx = -speed }
        for _, mark in ipairs(marks) do
          local distance = self.x + (mark.column - 0.5) * cell - world.width
          if distance > SPAWN_MARGIN then
            wait((distance - SPAWN_MARGIN) / speed)
          end
          if distance > 0 then -- a mark that is already in view is skipped
            place(self, mark, cell)
          end
        end
        wait((self.x + columns * cell + SPAWN_MARGIN) / speed)
        self:destroy()
      end,
    })
  end,
})
