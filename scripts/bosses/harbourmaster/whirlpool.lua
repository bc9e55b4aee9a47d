-- The bare eye spins out a spiral, and then one that turns the other way.

local body = require("bosses.harbourmaster.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.7
local SPIRAL_SECONDS = 2.2
local DEGREES_PER_SECOND = 48

return function(self)
  local eye = self.data.eye
  local interval = difficulty.pick(0.28, 0.18, 0.14)
  body.glide(self, field.MIDDLE, 1.5)
  for _, direction in ipairs{ 1, -1 } do
    audio.play("base:warning", { x = eye.x })
    telegraph.glow(eye, WIND_UP)
    for time = 0, SPIRAL_SECONDS, interval do
      eye:fire("base:orb", {
        count = difficulty.pick(6, 8, 10), spread = 360, angle = direction * DEGREES_PER_SECOND * time,
        speed = difficulty.pick(280, 340, 400),
      })
      wait(interval)
    end
  end
end
