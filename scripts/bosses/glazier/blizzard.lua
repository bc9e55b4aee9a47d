-- With its furnace bare, it pours out a six-armed spiral like a snowflake, which turns one way and then the other.

local body = require("bosses.glazier.body")
local difficulty = require("lib.difficulty")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.8
local ARMS = 6
local SECONDS = 2
local SWEEP = 42 -- degrees a second

return function(self)
  local heart = self.data.heart
  body.sway(self, WIND_UP + 2 * SECONDS)
  audio.play("base:laser_charge", { x = self.x })
  telegraph.glow(heart, WIND_UP)

  local gap = difficulty.pick(0.3, 0.15, 0.12)
  local angle = math.random(0, 59)
  for direction = -1, 1, 2 do
    for i = 1, SECONDS / gap do
      angle = angle + direction * SWEEP * gap
      heart:fire("base:orb", { count = ARMS, spread = 360, angle = angle, speed = 380 })
      if i % difficulty.pick(99, 6, 4) == 0 then
        heart:fire("base:orb_big", { count = 3 * ARMS, spread = 360, angle = -angle, speed = 270 })
      end
      wait(gap)
    end
  end
  wait(0.6)
end
