-- The shepherd: a rock that others circle. It is reached by timing shots between them, or with a beam.
-- `data.system` names its orbits.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local orbits = require("stages.stage4.orbits")
local telegraph = require("lib.telegraph")

local SPEED = 210
local WIND_UP = 0.5

local SYSTEMS = {
  pair = function()
    return { { id = "base:berg", count = difficulty.pick(2, 2, 3), radius = 190, period = 4.5 } }
  end,
  mill = function()
    return {
      { id = "base:hail", count = difficulty.pick(3, 4, 6), radius = 135, period = -3 },
      { id = "base:berg", count = difficulty.pick(2, 3, 4), radius = 240, period = 5.5 },
    }
  end,
  nested = function()
    local moons = { id = "base:hail", count = difficulty.pick(1, 2, 3), radius = 96, period = -2.2 }
    return { { id = "base:berg", count = difficulty.pick(2, 3, 3), radius = 250, period = 6.5, moons = moons } }
  end,
}

define.enemy("base:shepherd", {
  sprite = "base:shepherd", hitbox = { circle = 66 }, health = 40, score = 1000, threat = 8, blast = "base:blast_big",
  run = function(self)
    self:move{ vx = -SPEED }
    self:remove("base:transient") -- it would be removed while its rocks were still in sight
    orbits.surround(self, SYSTEMS[self.data.system or "pair"]())
    while self.x > -400 do
      wait(difficulty.pick(3, 2, 1.5))
      telegraph.glow(self, WIND_UP)
      if field.fair_shot(self) then
        self:fire("base:orb", { aim = "player", count = difficulty.pick(6, 10, 14), spread = 360, speed = 300 })
      end
    end
    self:destroy()
  end,
  on_killed = orbits.release,
})
