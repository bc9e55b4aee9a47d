-- It lines its recess up with a ship, and the reactor vents a beam straight down it. Sparks fan out to either side.

local body = require("bosses.margrave.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local laser = require("lib.laser")

local LINE_UP_SECONDS = 1.2
local BEAM_SECONDS = 1.2
local MOUTH_X = -280

local function sparks(self)
  for i = 1, difficulty.pick(2, 3, 4) do
    self:fire("base:needle", { x = MOUTH_X, angle = 180, count = 6 + i % 2 * 2, spread = 90, speed = 460 })
    wait(0.3)
  end
end

return function(self)
  local ship = field.random_ship()
  body.glide(self, ship and ship.y or field.MIDDLE, LINE_UP_SECONDS)
  wait(LINE_UP_SECONDS)
  local flare = laser.charge(self.data.reactor, difficulty.pick(1.4, 1.3, 1.1))
  task(sparks, self)
  laser.fire(flare, BEAM_SECONDS)
  wait(0.6)
end
