-- The eclipse comes level with a ship and fires a beam, which no Moonlet stops, while its moons scatter stars.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local laser = require("lib.laser")

local HIGHEST = 330
local LOWEST = 700
local LINE_UP_SECONDS = 0.9
local BEAM_SECONDS = 1.8

local function scatter(moons)
  for _ = 1, difficulty.pick(2, 3, 3) do
    for _, moon in ipairs(moons) do
      moon:fire("base:star", { count = 26, spread = 360, angle = math.random(360), speed = 120, accel = 60 })
      wait(0.2)
    end
  end
end

return function(self)
  local ship = field.random_ship()
  local y = ship and ship.y or field.MIDDLE
  body.glide(self, math.max(HIGHEST, math.min(y, LOWEST)), LINE_UP_SECONDS)
  body.warn(self.data.jewels)
  local stars = task(scatter, self.data.jewels)
  wait(LINE_UP_SECONDS)
  local flare = laser.charge(self.data.lamp, difficulty.pick(1.5, 1.2, 1))
  laser.fire(flare, BEAM_SECONDS)
  wait_for(stars)
end
