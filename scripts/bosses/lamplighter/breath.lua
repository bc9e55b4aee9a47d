-- The eclipse breathes out rings that slow, stop, and fall back through it, to leave by the far side.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")

local SPEED, PULL = 330, 150 -- they stop 363 pixels out, short of the field's edge
local SECONDS = 2.2
local RETURN_SECONDS = 3

return function(self)
  local lamp = self.data.lamp
  local rings = difficulty.pick(6, 7, 8)
  body.warn{ lamp }
  for i = 1, rings do
    lamp:fire(i % 2 == 0 and "base:pearl" or "base:star", {
      count = difficulty.pick(46, 54, 60), spread = 360, angle = 2.5 * i, speed = SPEED, accel = -PULL,
    })
    wait(SECONDS / rings)
  end
  -- The moons keep the ships busy until the rings come.
  for _, moon in ipairs(self.data.jewels) do
    local count = difficulty.pick(3, 3, 5)
    moon:fire("base:petal", { aim = "player", count = count, spread = 9 * (count - 1), speed = 400 })
    wait(RETURN_SECONDS / #self.data.jewels)
  end
end
