-- Defines ships. Each decides up to twice a second, and sleeps while the engine moves it.

local errands = require("lib.errands")
local radar = require("lib.radar")
local units = require("lib.units")

local ship = {}

local THINK = 0.5
local SIGHT = 720

---Lets a ship decide what to do next. It may be gone afterwards.
---@param self Entity
function ship.think(self)
  local spec, orders = units.specs[self.kind], self.data.orders
  while orders[1] and errands.verbs[orders[1].verb](self, spec, orders[1]) do
    table.remove(orders, 1)
  end
  if orders[1] then
    return
  elseif spec.idle then
    spec.idle(self, spec)
  elseif errands.skirmish(self, spec) then
    orders[1] = { verb = "advance", x = self.x, y = self.y } -- so that it comes back to its post
  end
end

-- Tells whether it has nothing to decide: no enemy is about, and it is on a set course, or at rest with nothing to do.
local function is_coasting(self, spec)
  local data = self.data
  local order = data.orders[1]
  if order then
    return not order.target and not data.target and data.leg and world.time < data.leg.ends and radar.quiet(self)
  end
  return not spec.idle and radar.quiet(self)
end

local function live(self, spec)
  local data = self.data
  data.orders = data.orders or {}
  if spec.start then
    spec.start(self, spec)
  end
  wait(math.random() * THINK) -- so that a fleet's thinking is spread over the ticks
  while true do
    if spec.work then
      spec.work(self, spec)
    end
    if not is_coasting(self, spec) then
      ship.think(self)
    end
    local left = data.leg and data.leg.ends - world.time or 0
    wait(left > 0 and left < THINK and left + 0.01 or THINK)
  end
end

---Defines a ship. Its spec has a title, a line about it, health, radius, speed and class, and a price in
---minerals, energy and seconds. It may have a weapon, and the functions start, work (at each thought) and idle.
---@param name string
---@param spec table
function ship.define(name, spec)
  spec.sight = spec.sight or SIGHT
  spec.layer = 90 - math.min(spec.radius, 70) -- the small fly over the large
  units.define(name, spec, "ship", live)
end

return ship
