-- The support ship. It shuttles by itself between the fullest relay and the nearest store.

local building = require("lib.building")
local geometry = require("lib.geometry")
local ship = require("lib.ship")
local sides = require("lib.sides")
local steer = require("lib.steer")

local LOAD = 300 -- of each resource
local WORTH_A_TRIP = 40
local DOCKING_RANGE = 150

local function fullest_relay(self)
  local best = nil
  local most = -1
  for _, relay in ipairs(building.having(self.team, "holds")) do
    local held = (relay.data.minerals or 0) + (relay.data.energy or 0)
    if held > most then
      best = relay
      most = held
    end
  end
  return best
end

local function fetch(self)
  local data = self.data
  if not (data.post and data.post.alive) then
    data.post = fullest_relay(self)
  end
  if not data.post or not steer.circle(self, data.post, DOCKING_RANGE) then
    return
  end
  local stock = data.post.data
  local minerals = math.min(stock.minerals or 0, LOAD)
  local energy = math.min(stock.energy or 0, LOAD)
  if minerals + energy >= WORTH_A_TRIP then
    stock.minerals = stock.minerals - minerals
    stock.energy = stock.energy - energy
    data.cargo = { minerals = minerals, energy = energy }
  end
  data.post = nil
end

local function deliver(self, cargo)
  local store = geometry.nearest(self, building.having(self.team, "capacity"))
  if store and steer.approach(self, store, DOCKING_RANGE) then
    local side = state.sides[self.team]
    sides.credit(side, cargo.minerals, cargo.energy)
    self.data.cargo = nil
    if side.player and side.player.present then
      fx.text(("+%d"):format(cargo.minerals + cargo.energy), {
        at = self.position, color = "#7cd8c0", player = side.player,
      })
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
