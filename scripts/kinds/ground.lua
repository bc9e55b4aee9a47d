-- define.ground: terrain that scrolls through the field, with what stands on it drawn into its map.
-- spawn(id, { x = world.width }) starts it, and it removes itself when it has passed.

local definitions = require("lib.definitions")

local DEFAULT_SPEED, DEFAULT_CELL = 120, 48
local LEAD = 96 -- how far outside the field its riders appear
local LAYER = -5

local FIELDS = {
  speed = "number -- Give its wave the same `scroll`.",
  marks = "table -- Characters of the map, and the entities that they stand for.",
}

-- Lets an entity stand on the ground: the distance from its centre to its feet.
define.component("base:footing", { height = 24 })

-- Returns the marks from left to right, and the map without them. A mark with no tile under it hangs from above.
local function read_marks(def)
  -- Maps are large, and are read at each reload, so a pattern passes over all but the marks.
  local class = "%z"
  for character in pairs(def.marks) do
    class = class .. tostring(character):gsub("%W", "%%%0")
  end
  local marks, map, columns = {}, {}, 0
  for row, line in ipairs(def.map) do
    columns = math.max(columns, #line)
    map[row] = line:gsub("()([" .. class .. "])", function(column, character)
      if def.marks[character] then
        local below = (def.map[row + 1] or ""):sub(column, column)
        marks[#marks + 1] = { id = def.marks[character], column = column, row = row, hangs = not def.tiles[below] }
        return "."
      end
    end)
  end
  table.sort(marks, function(a, b)
    return a.column < b.column or a.column == b.column and a.row < b.row
  end)
  return marks, map, columns
end

local function place(self, mark, cell)
  local x, y = (mark.column - 0.5) * cell, (mark.row - 0.5) * cell
  local rider = spawn(mark.id, { x = self.x + x, y = self.y + y })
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
    local speed, cell = def.speed or DEFAULT_SPEED, def.cell or DEFAULT_CELL
    local terrain = definitions.without(def, FIELDS)
    local marks, map, columns = read_marks(def)
    terrain.map = map
    define.terrain(id, terrain)

    define.entity(id, {
      terrain = id, layer = LAYER,
      on_hit = function(_, hit)
        fx.play("base:ricochet", { x = hit.x, y = hit.y })
      end,
      run = function(self)
        self:move{ vx = -speed }
        for _, mark in ipairs(marks) do
          local distance = self.x + (mark.column - 0.5) * cell - world.width
          if distance > LEAD then
            wait((distance - LEAD) / speed)
          end
          if distance > 0 then -- nothing may appear out of thin air
            place(self, mark, cell)
          end
        end
        wait((self.x + columns * cell + LEAD) / speed)
        self:destroy()
      end,
    })
  end,
})
