-- The hull lines up with a ship, and the eye fires a beam. Once the hull is broken, the beam sweeps.

local body = require("bosses.harbourmaster.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local laser = require("lib.laser")

local LINE_UP_SECONDS = 1
local BEAM_SECONDS = 1.5

return function(self)
  local ship = field.random_ship()
  body.glide(self, ship and ship.y or field.MIDDLE, LINE_UP_SECONDS)
  body.open_eye(self)
  wait(LINE_UP_SECONDS)

  local flare = laser.charge(self.data.eye, difficulty.pick(1.5, 1.2, 0.9))
  if self.data.broken then
    local sweep = difficulty.pick(80, 160, 240)
    body.glide(self, self.y + (self.y > field.MIDDLE and -sweep or sweep), BEAM_SECONDS)
  end
  laser.fire(flare, BEAM_SECONDS)
  wait(0.4)
end
