-- Each of the seraph's jewels marks a ship with a line, and sends a spear of needles down it, through a slow ring.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.8
local NEEDLES = 6
local DRIFT = 110

local function spear(jewel)
  local bearing = field.bearing(jewel, field.random_ship())
  audio.play("base:lock_on", { x = jewel.x })
  telegraph.line(jewel, bearing, 2200, WIND_UP)
  for i = 1, NEEDLES do
    jewel:fire("base:needle", { angle = bearing, speed = 640 + 50 * i })
  end
end

return function(self)
  body.glide(self, field.MIDDLE + (math.random(2) == 1 and -DRIFT or DRIFT), 0.7)
  body.warn{ self.data.lamp }
  for i, jewel in ipairs(self.data.jewels) do
    task(spear, jewel)
    if i % difficulty.pick(2, 1, 1) == 0 then
      self.data.lamp:fire("base:pearl", { count = 54, spread = 360, angle = 5 * i, speed = 260 })
    end
    wait(difficulty.pick(0.65, 0.55, 0.45))
  end
  wait(WIND_UP)
end
