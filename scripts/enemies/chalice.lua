-- The chalice: stands on a floor or hangs from a ceiling, and plays a fountain that arches over to the left.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local BRIM = 30
local WIND_UP = 0.5
local PAUSE = 2
local LEAN, CURL = 14, 26 -- degrees from upright, and degrees a second

define.enemy("base:chalice", {
  sprite = "base:chalice", hitbox = { box = { 72, 90 } }, health = 5, score = 400, blast = "base:blast_medium",
  components = { ["base:footing"] = { height = 51 } },
  run = function(self)
    wait(1.2)
    local up = self.flip_y and 1 or -1
    while true do
      telegraph.glow(self, WIND_UP)
      for _ = 1, difficulty.pick(3, 4, 5) do
        if field.fair_shot(self) then
          self:fire("base:petal_gold", {
            y = up * BRIM, angle = up * (90 + LEAN), count = difficulty.pick(2, 3, 4), spread = 44, speed = 300,
            turn = up * CURL, life = 6,
          })
        end
        wait(0.13)
      end
      wait(PAUSE)
    end
  end,
})
