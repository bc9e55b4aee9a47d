-- The bare heart beats out pairs of curling rings, whatever else she is doing.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.5
local ECHO = 0.25
local SPEED = 250
local CURL = 7

return function(self)
  local heart = self.data.heart
  while true do
    wait(difficulty.pick(2.8, 2.4, 2))
    telegraph.glow(heart, WIND_UP)
    for beat = 1, difficulty.pick(1, 2, 2) do
      if field.fair_shot(heart) then
        heart:fire("base:orb", {
          angle = 180, count = difficulty.pick(9, 11, 12), spread = 150, speed = SPEED,
          turn = difficulty.pick(0, CURL, CURL) * (beat == 1 and 1 or -1),
        })
      end
      wait(ECHO)
    end
  end
end
