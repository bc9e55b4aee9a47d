-- A carrier's fighter. It takes no orders, and cannot outlive its carrier.

local behaviour = require("lib.behaviour")
local geometry = require("lib.geometry")
local ship = require("lib.ship")
local steer = require("lib.steer")
local units = require("lib.units")

local LEASH = 1000 -- it fights only within this of its carrier
local DOCKING_RANGE = 90

ship.define("fighter", {
  title = "Fighter",
  class = 0, health = 30, radius = 14, speed = 310, sight = 480, darts = true,
  weapon = { shot = "bolt", damage = 5, reload = 0.5, range = 230 },
  idle = function(self, spec)
    local carrier = self.data.carrier
    if not carrier.alive then
      units.wreck(self)
      return
    end
    local fighting = geometry.distance(self, carrier) < LEASH and behaviour.skirmish(self, spec)
    if not fighting and steer.approach(self, carrier, DOCKING_RANGE) then
      carrier.data.hangar = carrier.data.hangar + 1
      self:destroy()
    end
  end,
})
