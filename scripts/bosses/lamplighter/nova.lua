-- The eclipse sends out great pearls. Each stops and opens into stars, and each star into a spray of petals.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local BURSTS = 2
local BURST_SECONDS = 1.7
local PEARL_SECONDS, STAR_SECONDS = 1.5, 1

return function(self)
  local lamp = self.data.lamp
  local petals = {
    bullet = "base:petal_gold", count = difficulty.pick(3, 4, 5), spread = 70, speed = 120, accel = 110, life = 7,
  }
  local stars = {
    bullet = "base:star", count = difficulty.pick(6, 7, 8), spread = 360, speed = 260,
    steps = { { at = 0, speed = 30, over = STAR_SECONDS }, { at = STAR_SECONDS, split = petals } },
  }
  body.glide(self, field.MIDDLE, 1)
  body.warn{ lamp }
  for burst = 1, BURSTS do
    lamp:fire("base:pearl", {
      count = 4 + burst, spread = 100 + 25 * burst, angle = 180, speed = 800 - 130 * burst, scale = 2,
      steps = { { at = 0, speed = 0, over = PEARL_SECONDS }, { at = PEARL_SECONDS, split = stars } },
    })
    wait(BURST_SECONDS)
  end
  wait(PEARL_SECONDS + STAR_SECONDS - BURST_SECONDS + 1)
end
