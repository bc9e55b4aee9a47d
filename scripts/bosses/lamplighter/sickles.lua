-- The crescent opens its eye, and throws its own shape at the ships: arcs that start slowly and gather speed.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local ASLEEP = 1
local AWAKE = 2
local ARC = 20 -- degrees
local DRIFT = 120

return function(self)
  local lamp = self.data.lamp
  self.data.face.frame = AWAKE
  body.glide(self, field.MIDDLE + (self.y > field.MIDDLE and -DRIFT or DRIFT), 4)
  body.warn{ lamp }
  for throw = 1, difficulty.pick(4, 5, 5) do
    local bearing = field.bearing(lamp, field.random_ship())
    for layer = 0, 2 do
      lamp:fire("base:petal_gold", {
        count = 11 - 3 * layer, spread = ARC * (1 - 0.3 * layer),
        angle = bearing, speed = 140 + 14 * layer, accel = 190,
      })
    end
    if throw % difficulty.pick(2, 1, 1) == 0 then
      lamp:fire("base:pearl", { count = 56, spread = 360, angle = 7 * throw, speed = 240 })
    end
    wait(difficulty.pick(1.1, 0.9, 0.8))
  end
  self.data.face.frame = ASLEEP
end
