-- The crescent sleeps, and its lamp sends out slow rings that rock one way and then the other.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")

local VOLLEYS = 7
local PAUSE = 0.55
local ROCK = 9 -- degrees a second

return function(self)
  local lamp = self.data.lamp
  body.warn{ lamp }
  for volley = 1, VOLLEYS do
    local side = volley % 2 * 2 - 1
    for ring = 1, difficulty.pick(2, 3, 3) do
      lamp:fire(side > 0 and "base:petal" or "base:petal_gold", {
        count = difficulty.pick(50, 58, 66), spread = 360, angle = 4 * volley, speed = 370 - 18 * ring,
        turn = side * ROCK, life = 9,
      })
    end
    wait(PAUSE)
  end
end
