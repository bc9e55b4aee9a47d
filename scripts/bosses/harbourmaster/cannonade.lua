-- The cannons glow, and take turns to fire fans of needles at the ships.

local body = require("bosses.harbourmaster.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local IDLE, GLOWING = 1, 2 -- a cannon's frames
local BARREL_LENGTH = 99
local WIND_UP = 0.6
local SALVOS = 4
local ARC = 60 -- how far a cannon turns from straight ahead

local function salvo(cannon)
  local angle = field.leftward_bearing(cannon, field.random_ship(), ARC)
  cannon.frame = GLOWING
  cannon.angle = angle
  audio.play("base:lock_on", { x = cannon.x })
  wait(WIND_UP)
  local muzzle = vec(BARREL_LENGTH, 0):rotate(angle)
  for _ = 1, difficulty.pick(1, 3, 4) do
    cannon:fire("base:needle", {
      at = muzzle, angle = angle, count = difficulty.pick(3, 3, 5), spread = difficulty.pick(36, 30, 44),
      speed = difficulty.pick(440, 560, 660),
    })
    wait(0.09)
  end
  cannon.frame = IDLE
end

return function(self)
  body.glide(self, field.MIDDLE, 2)
  body.shut_eye(self)
  for i = 1, SALVOS do
    salvo(self.data.cannons[i % 2 + 1])
  end
end
