-- Defines ships. Each decides twice a second, and sleeps while the engine moves it.

local errands = require("lib.errands")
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
    ship.think(self)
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
