-- The lancer: noses in, locks on to a ship, and charges along the line that it has shown.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local ENTRY_DISTANCE = 330
local ENTRY_SECONDS = 0.8
local LAUNCH_SPEED = 500
local THRUST = 1100

define.enemy("base:lancer", {
  sprite = "base:lancer", hitbox = { circle = 26 }, health = 3, score = 300, threat = 3,
  run = function(self)
    self:move{ to = { x = self.x - ENTRY_DISTANCE, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)

    local heading = field.bearing(self, field.random_ship())
    self.sprite, self.angle = "base:lancer_lit", heading - 180 -- its sprite faces left
    audio.play("base:lock_on", { x = self.x })
    telegraph.line(self, heading, 2200, difficulty.pick(1.1, 0.8, 0.6))

    local way = vec(1, 0):rotate(heading)
    self:move{ velocity = way * LAUNCH_SPEED, acceleration = way * THRUST }
    audio.play("base:dash", { x = self.x })
  end,
})
