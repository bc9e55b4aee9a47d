-- The eye opens, and sends out slow rings while the hull drifts up and down.

local body = require("bosses.harbourmaster.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local RINGS = 4
local WIND_UP = 0.5
local PAUSE = 0.8
local DRIFT = 110

return function(self)
  local eye = self.data.eye
  body.open_eye(self)
  for i = 1, RINGS do
    if i % 2 == 1 then
      body.glide(self, field.MIDDLE + (self.y > field.MIDDLE and -DRIFT or DRIFT), 2 * (WIND_UP + PAUSE))
    end
    telegraph.glow(eye, WIND_UP)
    local count = difficulty.pick(14, 22, 30)
    eye:fire("base:orb_big", {
      count = count, spread = 360, angle = 180 + i % 2 * 180 / count, speed = difficulty.pick(260, 320, 380),
    })
    wait(PAUSE)
  end
end
