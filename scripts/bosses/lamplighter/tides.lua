-- The crescent's horns pour out fans that sweep across each other, and leave a lattice of moving cells.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")

local SECONDS = 4
local SWEEP = 16
local PERIOD = 4

return function(self)
  local interval = difficulty.pick(0.24, 0.2, 0.17)
  body.warn(self.data.jewels)
  for time = 0, SECONDS, interval do
    for i, horn in ipairs(self.data.jewels) do
      local side = 2 * i - 3
      horn:fire(side > 0 and "base:pearl" or "base:star", {
        count = difficulty.pick(9, 10, 11), spread = 110, speed = 400,
        angle = 180 + side * (12 + SWEEP * math.sin(2 * math.pi * time / PERIOD)),
      })
    end
    wait(interval)
  end
end
