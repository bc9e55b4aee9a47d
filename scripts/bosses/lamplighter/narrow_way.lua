-- The seraph fills the field with spokes, but for one winding aisle. Stars come down it, for the Moonlet to stop.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local SECONDS = 4.6
local INTERVAL = 0.14
local WIND_UP = 1.1
local PERIOD = 3.6

return function(self)
  local lamp = self.data.lamp
  local width = difficulty.pick(18, 15, 13)
  body.glide(self, field.MIDDLE, WIND_UP)
  for side = -1, 1, 2 do
    task(telegraph.line, lamp, 180 + side * width / 2, world.width, WIND_UP)
  end
  audio.play("base:lock_on", { x = self.x })
  wait(WIND_UP)
  for step = 0, SECONDS / INTERVAL do
    local sway = difficulty.pick(6, 8, 9) * math.sin(2 * math.pi * step * INTERVAL / PERIOD)
    lamp:fire("base:pearl", { count = 2, spread = width, angle = 180 + sway, speed = 420 })
    if step % 2 == 0 then
      lamp:fire("base:petal", { count = difficulty.pick(24, 32, 36), spread = 340 - width, angle = sway, speed = 420 })
    end
    if step % difficulty.pick(9, 6, 4) == 3 then
      lamp:fire("base:star", { aim = "player", speed = 340 })
    end
    wait(INTERVAL)
  end
end
