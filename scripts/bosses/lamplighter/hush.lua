-- The crescent lays rings of petals to rest, one inside another. They turn to gold, and then wheel away.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")

local RINGS = 5
local INTERVAL = 0.22
local SETTLE_SECONDS = 1.3
local GILDS_AT, WAKES_AT = 1.9, 2.5 -- seconds after the first ring
local WHEEL, WHEEL_SECONDS = 50, 0.9 -- degrees a second, and for how long

return function(self)
  local lamp = self.data.lamp
  body.warn{ lamp }
  for ring = 1, RINGS do
    local late = (ring - 1) * INTERVAL -- all the rings wake together
    local side = ring % 2 * 2 - 1
    lamp:fire("base:petal", {
      count = difficulty.pick(40, 48, 56), spread = 360, angle = 3 * ring, speed = 860 - 130 * ring, life = 11,
      steps = {
        { at = 0, speed = 0, over = SETTLE_SECONDS },
        { at = GILDS_AT - late, bullet = "base:petal_gold" },
        { at = WAKES_AT - late, speed = difficulty.pick(280, 310, 340), over = 1, turn = side * WHEEL },
        { at = WAKES_AT - late + WHEEL_SECONDS, turn = 0 },
      },
    })
    wait(INTERVAL)
  end
  wait(WAKES_AT + WHEEL_SECONDS - RINGS * INTERVAL)
end
