-- The votive: a lantern that lets fall a spark.
-- The spark hangs for a moment, then gathers speed toward where a ship was.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SPEED = 300
local SPARKS = 2
local SECONDS_BETWEEN_SPARKS = 1.1

define.enemy("base:votive", {
  sprite = "base:votive", hitbox = { circle = 32 }, health = 2, score = 150, threat = 2,
  run = function(self)
    self:move{ vx = -SPEED, wave = { amplitude = 36, period = 1.8 } }
    for _ = 1, SPARKS do
      wait(SECONDS_BETWEEN_SPARKS)
      if field.fair_shot(self) then
        local count = difficulty.pick(1, 3, 3)
        self:fire("base:star", { aim = "player", count = count, spread = 16 * (count - 1), speed = 20, accel = 200 })
      end
    end
  end,
})
