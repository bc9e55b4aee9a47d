-- The warship: one entity that lasts from wave to wave, and carries its terrain, its pictures and its fittings.
-- Where it is along its length is told by the column at the field's left edge.

local plan = require("stages.stage3.plan")
local terrain = require("lib.terrain")

local warship = {}

warship.SPEED = 120
-- The ship's y when it is out of sight.
warship.ABOVE = -1320
warship.BELOW = 1100

local CELL = plan.CELL
local SLABS = 4
local SUNSET = "#ffe4c4" -- warms the blue out of the steel
local SPAWN_MARGIN = 260 -- how far outside the field fittings come and go
local JOIN_DISTANCE = 4 * CELL -- a ship further than this from where a wave begins is replaced

define.component("base:fitting", { index = 0 }) -- its place in the plan; a wreck has none

define.terrain("base:warship", {
  sprite = "base:tiles3", tiles = { ["#"] = { row = 1 }, ["="] = { row = 2 } }, map = plan.map(),
})
define.entity("base:warship_slab", { layer = -6, tint = SUNSET })
define.entity("base:warship_tower", { sprite = "base:far_tower", layer = -8 })

-- Drones come out from behind the hull.
patch.enemy("base:drone", function(drone)
  drone.on_terrain = terrain.pass_behind
end)

local function fit(self, index)
  local place = plan.FITTINGS[index]
  local x, y = place.column * CELL, place.row * CELL
  local fitting = spawn(place.id, self.position + vec(x, y))
  local footing = fitting:get("base:footing")
  local height = footing and footing.height or 0
  fitting.flip_y = place.hangs and height > 0 or false -- what is drawn hanging has a negative height
  fitting:add("base:fitting").index = index
  self:attach(fitting, { x = x, y = fitting.flip_y and y + height or y - height })
end

local function fitting_x(self, index)
  return self.x + plan.FITTINGS[index].column * CELL
end

-- Spawns each fitting as it nears the field, and removes it once it has passed.
local function manage_fittings(self)
  local index = 1
  while true do
    while plan.FITTINGS[index] and fitting_x(self, index) < world.width + SPAWN_MARGIN do
      if not self.data.wrecked[index] and fitting_x(self, index) > 0 then
        fit(self, index)
      end
      index = index + 1
    end
    for _, fitting in ipairs(world.find{ with = "base:fitting" }) do
      if fitting.x < -SPAWN_MARGIN then
        fitting:destroy()
      end
    end
    wait(0.25)
  end
end

define.entity("base:warship", {
  terrain = "base:warship", layer = -7,
  on_hit = terrain.ricochet,
  run = function(self)
    self.data.wrecked = self.data.wrecked or {}
    for i = 1, SLABS do
      local slab = self:attach(spawn("base:warship_slab"), { x = (i - 1) * plan.COLUMNS * CELL / SLABS })
      slab.sprite = "base:hull" .. i
    end
    for _, tower in ipairs(plan.TOWERS) do
      local column, row, frame = unpack(tower)
      local picture = self:attach(spawn("base:warship_tower"), { x = column * CELL, y = row * CELL })
      picture.frame = frame
    end
    manage_fittings(self)
  end,
})

---Returns the ship, if it is there.
---@return Entity?
function warship.find()
  return world.find{ kind = "base:warship" }[1]
end

local function remove_ship()
  local ship = warship.find()
  if ship then
    ship:destroy()
  end
end

-- A continue begins the stage again, with a whole ship.
on("base:stage_started", remove_ship)

---Returns the ship as the last wave left it. If the game starts at this wave, it makes one, for `steer` to bring in.
---@param column number Where the wave begins.
---@param start_y number Where a new ship starts.
---@return Entity
function warship.join(column, start_y)
  local ship = warship.find()
  if ship and math.abs(ship.x + column * CELL) < JOIN_DISTANCE then
    return ship
  end
  remove_ship()
  return spawn("base:warship", { x = -column * CELL, y = start_y })
end

---Brings the ship to a column and a height, at its cruising speed, and waits until it is there. It then cruises on.
---@param ship Entity
---@param column number
---@param y number
function warship.steer(ship, column, y)
  local seconds = math.max(0.1, (ship.x + column * CELL) / warship.SPEED)
  ship:move{ vx = -warship.SPEED, to = { y = y, time = seconds, ease = "in_out" } }
  wait(seconds)
end

---Returns how many fittings of a kind have not been destroyed, in sight or not.
---@param id string
---@return integer
function warship.spared(id)
  local ship = warship.find()
  local count = 0
  for index, place in ipairs(plan.FITTINGS) do
    if ship and place.id == id and not ship.data.wrecked[index] then
      count = count + 1
    end
  end
  return count
end

---Sends the ship down into the clouds, burning.
function warship.scuttle()
  local ship = warship.find()
  if not ship or ship.data.sinking then
    return
  end
  ship.data.sinking = true
  ship:move{ vx = -380, ay = 8 }
  fx.shake(8, 4)
  ship:task(function()
    for i = 1, 44 do
      local x = math.min(world.width, ship.x + (plan.COLUMNS - 10) * CELL) - math.random(world.width / 2)
      fx.play(i % 4 == 0 and "base:hull_burst" or "base:blast_medium", { x = x, y = ship.y + 10 * CELL })
      wait(0.2)
    end
    ship:destroy()
  end)
end

return warship
