-- Defines ships. Each decides up to twice a second, and sleeps while the engine moves it.

local behaviour = require("lib.behaviour")
local radar = require("lib.radar")
local units = require("lib.units")

local ship = {}

local THINK_SECONDS = 0.5
local SIGHT = 720

---Lets a ship decide what to do next. It may be gone afterwards.
---@param self Entity
function ship.think(self)
  local spec = units.specs[self.kind]
  local orders = self.data.orders
  while orders[1] and behaviour.verbs[orders[1].verb](self, spec, orders[1]) do
    table.remove(orders, 1)
  end
  if orders[1] then
    return
  elseif spec.idle then
    spec.idle(self, spec)
  elseif behaviour.skirmish(self, spec) then
    orders[1] = { verb = "advance", x = self.x, y = self.y } -- so that it comes back to its post
  end
end

-- Tells whether it has nothing to decide: no enemy is about, and it is on a set course, or at rest with nothing to do.
local function is_coasting(self, spec)
  local data = self.data
  local order = data.orders[1]
  if not order then
    return not spec.idle and radar.quiet(self)
  elseif order.target or data.target then
    return false
  end
  local under_way = data.leg and world.time < data.leg.ends
  return under_way and radar.quiet(self)
end

local function run(self, spec)
  local data = self.data
  data.orders = data.orders or {}
  if spec.start then
    spec.start(self, spec)
  end
  wait(math.random() * THINK_SECONDS) -- so that a fleet's thinking is spread over the ticks
  while true do
    if spec.work then
      spec.work(self, spec)
    end
    if not is_coasting(self, spec) then
      ship.think(self)
    end
    local left = data.leg and data.leg.ends - world.time or 0
    if left > 0 and left < THINK_SECONDS then
      wait(left + 0.01) -- it wakes as it arrives
    else
      wait(THINK_SECONDS)
    end
  end
end

---Defines a ship. Its spec has a title, a line about it, health, radius, speed and class, and a price in
---minerals, energy and seconds. It may have a weapon, and the functions start, work (twice a second) and idle.
---@param name string
---@param spec table
function ship.define(name, spec)
  spec.sight = spec.sight or SIGHT
  spec.layer = 90 - math.min(spec.radius, 70) -- the small fly over the large
  units.define(name, spec, "ship", run)
end

return ship
