-- The flurry: a snowflake that loops as it comes. Several with one radius and spread phases make a wheel.
-- The harder the game, the more of them shoot.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SPEED = 300
local RADIUS = 70
local PERIOD = 1.4
local SHOT_SPEED = 340

define.enemy("base:flurry", {
  sprite = "base:flurry", hitbox = { circle = 28 }, health = 1, score = 100, threat = 1, blast = "base:shatter",
  run = function(self)
    local data = self.data
    self:move{
      vx = -SPEED, orbit = { radius = data.radius or RADIUS, period = data.period or PERIOD, phase = data.phase or 0 },
    }
    wait(1.5 + 2 * math.random())
    if math.random() < difficulty.pick(0, 0.2, 0.5) and field.fair_shot(self) then
      self:fire("base:orb", { aim = "player", speed = SHOT_SPEED })
    end
  end,
})
