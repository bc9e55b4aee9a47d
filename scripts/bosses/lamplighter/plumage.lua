-- The seraph beats its wings, and the jewel of each sheds a fan of feathers that curls toward the middle.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")

local BEATS = 3
local CURL = 11 -- degrees a second

return function(self)
  body.warn(self.data.jewels)
  for beat = 1, BEATS do
    for i, jewel in ipairs(self.data.jewels) do
      local side = (jewel.y - self.y) / 250
      for rank = 1, difficulty.pick(2, 2, 3) do
        jewel:fire(i % 2 == 0 and "base:petal" or "base:petal_gold", {
          count = difficulty.pick(10, 13, 14), spread = 100, angle = 180 - 14 * side + 4 * beat, turn = CURL * side,
          speed = 330 + 24 * rank, life = 8,
        })
      end
      wait(0.2)
    end
    wait(0.3)
  end
end
