-- The drifter: a mine that wanders in on a random course, and shoots back.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local SLOWEST = 130
local FASTEST = 230
local WIND_UP = 0.35

define.enemy("base:drifter", {
  sprite = "base:drifter", hitbox = { circle = 34 }, health = 3, score = 200, threat = 2,
  run = function(self)
    self:move{
      vx = -math.random(SLOWEST, FASTEST),
      wave = { amplitude = math.random(25, 70), period = 2.5 + 2 * math.random() },
    }
    wait(0.6 + math.random())
    while true do
      if field.fair_shot(self) then
        telegraph.glow(self, WIND_UP)
        self:fire("base:orb", {
          aim = "player", speed = difficulty.pick(260, 340, 420), count = difficulty.pick(1, 1, 3), spread = 30,
        })
      end
      wait(difficulty.pick(3.2, 2, 1.8) + math.random())
    end
  end,
})
