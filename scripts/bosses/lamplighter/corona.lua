-- The eclipse spins out two spirals at once, which turn against each other. Their arms are broken into flares,
-- and the way through is between one flare and the next.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local FLARES = 7
local INTERVAL = 0.07 -- between the bullets of a flare
local STEP, CURL = 1.3, 7 -- degrees from one bullet to the next, and degrees a second

return function(self)
  local lamp = self.data.lamp
  body.glide(self, field.MIDDLE, 1.5)
  body.warn{ lamp }
  for flare = 1, FLARES do
    for i = 1, difficulty.pick(4, 5, 6) do
      for side = -1, 1, 2 do
        lamp:fire(side > 0 and "base:petal" or "base:petal_gold", {
          count = difficulty.pick(15, 17, 19), spread = 360, angle = side * (10 * flare + STEP * i),
          speed = 370, turn = -side * CURL, life = 8,
        })
      end
      wait(INTERVAL)
    end
    wait(difficulty.pick(0.44, 0.35, 0.3))
  end
end
