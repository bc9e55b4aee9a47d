-- The support ship. It shuttles by itself between the fullest relay and the nearest store.

local building = require("lib.building")
local plane = require("lib.plane")
local ship = require("lib.ship")
local sides = require("lib.sides")
local steer = require("lib.steer")

local LOAD = 300 -- of each resource
local WORTH_A_TRIP = 40
local DOCKING = 150

local function fullest_relay(self)
  local best, most = nil, -1
  for _, relay in ipairs(building.having(self.team, "holds")) do
    local held = (relay.data.minerals or 0) + (relay.data.energy or 0)
    if held > most then
      best, most = relay, held
    end
  end
  return best
end

local function fetch(self)
  local data = self.data
  data.post = data.post and data.post.alive and data.post or fullest_relay(self)
  if not data.post or not steer.circle(self, data.post, DOCKING) then
    return
  end
  local stock = data.post.data
  local minerals, energy = math.min(stock.minerals or 0, LOAD), math.min(stock.energy or 0, LOAD)
  if minerals + energy >= WORTH_A_TRIP then
    stock.minerals, stock.energy = stock.minerals - minerals, stock.energy - energy
    data.cargo = { minerals = minerals, energy = energy }
  end
  data.post = nil
end

local function deliver(self, cargo)
  local store = plane.nearest(self, building.having(self.team, "capacity"))
  if store and steer.approach(self, store, DOCKING) then
    local side = state.sides[self.team]
    sides.credit(side, cargo.minerals, cargo.energy)
    self.data.cargo = nil
    if side.player and side.player.present then
      fx.text(("+%d"):format(cargo.minerals + cargo.energy), { x = self.x, y = self.y, color = "#7cd8c0", player = side.player })
    end
  end
end

ship.define("hauler", {
  title = "Support ship", label = "Support", about = "Hauls what your relays gather to the nearest store, by itself.",
  minerals = 50, energy = 20, seconds = 6,
  class = 100, health = 110, radius = 30, speed = 180, serves = "orrery:relay",
  idle = function(self)
    if self.data.cargo then
      deliver(self, self.data.cargo)
    else
      fetch(self)
    end
  end,
})
