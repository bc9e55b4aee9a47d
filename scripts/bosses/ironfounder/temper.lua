-- It throws out sprays of slag that hang in the air, swell, and then dart at the ships.

local body = require("bosses.ironfounder.body")
local difficulty = require("lib.difficulty")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.8
local MOUTH_Y = 84
local SPRAYS = 3
local SPRAY_SECONDS = 0.45
local SLOWS_AT, SLOW_SECONDS = 0.3, 0.8
local SWELLS_AT = 1.5
local DARTS_AT = 2.2

return function(self)
  body.gape(self, true)
  fx.play("base:steam", { x = self.x, y = self.y + MOUTH_Y, scale = 2 })
  telegraph.glow(self.data.jaw, WIND_UP)

  local dart_speed = difficulty.pick(420, 520, 600)
  for spray = 1, SPRAYS do
    self:fire("base:slag", {
      y = MOUTH_Y, angle = 180, count = difficulty.pick(6, 9, 12) + spray, spread = 100, speed = 1150 - 170 * spray,
      steps = {
        { at = SLOWS_AT, speed = 0, over = SLOW_SECONDS },
        { at = SWELLS_AT, scale = 1.6 },
        { at = DARTS_AT, aim = "player", speed = dart_speed, over = 0.4, bullet = "base:needle", scale = 1 },
      },
    })
    audio.play("base:enemy_shot_big", { x = self.x, pitch = 0.8 })
    wait(SPRAY_SECONDS)
  end
  wait(SWELLS_AT - SPRAYS * SPRAY_SECONDS)
  audio.play("base:lock_on", { x = self.x })
  wait(DARTS_AT)
end
