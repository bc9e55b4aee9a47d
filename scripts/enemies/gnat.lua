-- The gnat: sets out along `data.heading` (left, if it has none), pursues a ship, and then tires and flies straight.
-- It turns wide, so it can be led into a wall.

local difficulty = require("lib.difficulty")

local LAUNCH_SPEED = 240
local LAUNCH_SECONDS = 0.6

define.enemy("base:gnat", {
  sprite = "base:gnat", hitbox = { circle = 20 }, health = 1, score = 100, layer = 1, blast = "base:splat_small",
  threat = 1,
  run = function(self)
    self:move{ velocity = vec(LAUNCH_SPEED, 0):rotate(self.data.heading or 180), face = true }
    wait(LAUNCH_SECONDS)
    local speed = difficulty.pick(345, 380, 415)
    self:move{ chase = { target = "player", speed = speed, turn = difficulty.pick(105, 118, 130) }, face = true }
    wait(difficulty.pick(2.5, 3.2, 3.4))
    self:move{ velocity = vec(speed, 0):rotate(self.angle), face = true }
  end,
  on_terrain = function(self)
    fx.play("base:splash", self.position)
    self:destroy()
  end,
})
