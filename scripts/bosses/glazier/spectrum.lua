-- The heart shines into its two glass claws, which split the light into fans that cross.

local body = require("bosses.glazier.body")
local difficulty = require("lib.difficulty")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.7
local PAUSE = 0.55
local CLAW_X, CLAW_Y = -225, 180 -- from the boss's centre
local FANS = 4

return function(self)
  body.sway(self, WIND_UP + FANS * PAUSE)
  audio.play("base:laser_charge", { x = self.x, volume = 0.5, pitch = 1.5 })
  for _, leg in ipairs(body.forelegs(self)) do
    task(telegraph.glow, leg, WIND_UP)
  end
  telegraph.glow(self.data.heart, WIND_UP)

  for i = 1, FANS do
    local one_side = { i % 2 * 2 - 1 } -- on easy the claws take turns
    local both_sides = { -1, 1 }
    for _, side in ipairs(difficulty.pick(one_side, both_sides, both_sides)) do
      self:fire("base:needle", {
        x = CLAW_X, y = CLAW_Y * side, aim = "player", count = difficulty.pick(5, 6, 8) + i % 2, spread = 76,
        speed = difficulty.pick(380, 450, 520),
      })
    end
    wait(PAUSE)
  end
  wait(0.5)
end
