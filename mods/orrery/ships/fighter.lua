-- A carrier's own. It takes no orders, and cannot outlive its carrier.

local errands = require("lib.errands")
local plane = require("lib.plane")
local ship = require("lib.ship")
local steer = require("lib.steer")
local units = require("lib.units")

local LEASH = 1000
local DOCKING = 90

ship.define("fighter", {
  title = "Fighter",
  class = 0, health = 30, radius = 14, speed = 310, sight = 480, darts = true,
  weapon = { shot = "bolt", damage = 5, reload = 0.5, range = 230 },
  idle = function(self, spec)
    local carrier = self.data.carrier
    if not carrier.alive then
      units.wreck(self)
    elseif not (plane.distance(self, carrier) < LEASH and errands.skirmish(self, spec)) and steer.approach(self, carrier, DOCKING) then
      carrier.data.hangar = carrier.data.hangar + 1
      self:destroy()
    end
  end,
})
