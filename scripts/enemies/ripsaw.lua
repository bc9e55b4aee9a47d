-- The ripsaw: crosses the field, stops at the far edge, glows, and comes back at a ship from behind.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local TURN_X = 60
local CROSSING_SECONDS = 3
local THRUST = 1000
local SECONDS_BETWEEN_SPARKS = 0.15
local ARC = 40 -- how far from level it will come back

define.enemy("base:ripsaw", {
  sprite = "base:ripsaw", hitbox = { circle = 36 }, health = 5, score = 400, threat = 3, blast = "base:blast_medium",
  on_terrain = function(self) -- it saws through what would wreck any other
    if world.time >= (self.data.sparks_at or 0) then
      self.data.sparks_at = world.time + SECONDS_BETWEEN_SPARKS
      fx.play("base:saw_sparks", self.position)
    end
  end,
  run = function(self)
    self:move{ to = { x = TURN_X, time = CROSSING_SECONDS, ease = "in_out" } }
    wait(CROSSING_SECONDS)

    local bearing = (field.bearing(self, field.random_ship()) + 180) % 360 - 180
    local heading = difficulty.pick(0, 1, 1) * math.max(-ARC, math.min(bearing, ARC)) -- on easy, the way that it came
    self.sprite = "base:ripsaw_hot"
    audio.play("base:lock_on", { x = self.x })
    telegraph.line(self, heading, 2200, difficulty.pick(1.1, 0.8, 0.65))

    local thrust = vec(THRUST, 0):rotate(heading)
    self:move{ velocity = thrust / 3, acceleration = thrust }
    audio.play("base:dash", { x = self.x })
  end,
})
