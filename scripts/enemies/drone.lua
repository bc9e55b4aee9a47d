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

-- A slow slalom.
define.path("base:weave", {
  smooth = true, loop = true,
  keys = {
    { time = 0, x = 0, y = 0 },
    { time = 0.6, x = -220, y = -110 },
    { time = 1.2, x = -440, y = 0 },
    { time = 1.8, x = -660, y = 110 },
    { time = 2.4, x = -880, y = 0 },
  },
})

-- In along the top, back across the middle, and out along the bottom.
define.path("base:switchback", {
  smooth = true,
  keys = {
    { time = 0, x = 0, y = 0 },
    { time = 1.7, x = -900, y = 0 },
    { time = 2.3, x = -1020, y = 150 },
    { time = 3.3, x = -640, y = 430 },
    { time = 3.9, x = -760, y = 600 },
    { time = 6.9, x = -2400, y = 600 },
  },
})
