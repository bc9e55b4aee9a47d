-- It spits clinkers that glance off the roof and the floor, slow down, swell, and burst into rings of slag.

local body = require("bosses.ironfounder.body")
local difficulty = require("lib.difficulty")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.8
local MOUTH_Y = 84
local SPREADS = { 96, 64, 110, 40 } -- between the two clinkers of each throw
local THROW_SECONDS = 0.75
local SLOWS_AT = 1.1
local SWELLS_AT = 1.5
local BURSTS_AT = 2.1

return function(self)
  body.gape(self, true)
  telegraph.glow(self.data.jaw, WIND_UP)

  local shards = {
    bullet = "base:slag", count = difficulty.pick(7, 10, 13), spread = 360,
    speed = 90, accel = difficulty.pick(90, 120, 140),
  }
  for throw = 1, difficulty.pick(2, 3, 4) do
    self:fire("base:clinker", {
      y = MOUTH_Y, angle = 180, count = 2, spread = SPREADS[throw], speed = 640, bounce = 1,
      steps = {
        { at = SLOWS_AT, speed = 40, over = BURSTS_AT - SLOWS_AT },
        { at = SWELLS_AT, scale = 1.4 },
        { at = BURSTS_AT, split = shards },
      },
    })
    wait(THROW_SECONDS)
  end
  wait(BURSTS_AT)
end
