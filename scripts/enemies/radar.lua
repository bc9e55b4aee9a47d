-- The radar: while one is in sight, torpedoes hunt. Unless the game is easy, it also sweeps the sky with a slow pulse.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local DISH_Y = -69
local PULSE_SECONDS = 3

define.enemy("base:radar", {
  sprite = "base:radar", hitbox = { box = { 72, 210 } }, health = 18, score = 1500, role = "weak_point",
  blast = "base:hull_burst",
  components = { ["base:footing"] = { height = 111 } },
  run = function(self)
    while difficulty.pick(false, true, true) do
      wait(PULSE_SECONDS)
      if field.fair_shot(self) then
        telegraph.glow(self, 0.5)
        self:fire("base:orb", { y = DISH_Y, angle = 225, count = difficulty.pick(0, 7, 11), spread = 100, speed = 240 })
      end
    end
  end,
})
