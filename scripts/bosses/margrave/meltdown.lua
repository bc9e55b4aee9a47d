-- The bare reactor glows, and then sprays arcs that swing from side to side while the citadel lurches.

local body = require("bosses.margrave.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.7
local SECONDS = 4
local MOUTH_X = -200
local SWING = 22
local LURCH = 140

return function(self)
  audio.play("base:laser_charge", { x = self.x, pitch = 1.3 })
  telegraph.glow(self.data.reactor, WIND_UP)
  body.glide(self, field.MIDDLE + (self.y > field.MIDDLE and -LURCH or LURCH), SECONDS)
  local arcs = difficulty.pick(11, 14, 15)
  for i = 1, arcs do
    self:fire("base:orb", {
      x = MOUTH_X, angle = 180 + SWING * math.sin(i * 0.9), count = difficulty.pick(6, 8, 9), spread = 110,
      speed = difficulty.pick(280, 330, 380),
    })
    if i % 4 == 0 and difficulty.pick(false, true, true) then
      self:fire("base:orb_big", {
        x = MOUTH_X, aim = "player", count = difficulty.pick(1, 1, 3), spread = 24, speed = 480,
      })
    end
    wait(SECONDS / arcs)
  end
  wait(0.5)
end
