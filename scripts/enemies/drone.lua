-- The drone: flies straight, or along the path that its wave gives it. Only on hard does it shoot.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SPEED = 380
local SHOT_SPEED = 380

define.enemy("base:drone", {
  sprite = "base:drone", hitbox = { circle = 28 }, health = 1, score = 100, threat = 1,
  run = function(self)
    self:move{ vx = -SPEED }
    wait(1 + 1.5 * math.random())
    if math.random() < difficulty.pick(0, 0, 0.4) and field.fair_shot(self) then
      self:fire("base:orb", { aim = "player", speed = SHOT_SPEED })
    end
  end,
})
