-- The eclipse spins out two spirals at once, which turn against each other.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SECONDS = 5
local DEGREES_PER_SECOND, CURL = 31, 7

return function(self)
  local lamp, interval = self.data.lamp, difficulty.pick(0.34, 0.2, 0.17)
  body.glide(self, field.MIDDLE, 1.5)
  body.warn{ lamp }
  for time = 0, SECONDS, interval do
    for side = -1, 1, 2 do
      lamp:fire(side > 0 and "base:petal" or "base:petal_gold", {
        count = difficulty.pick(9, 12, 15), spread = 360, angle = side * (DEGREES_PER_SECOND * time + 4),
        speed = 330, turn = -side * CURL, life = 8,
      })
    end
    wait(interval)
  end
end
