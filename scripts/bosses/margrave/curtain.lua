-- Mortars walk a curtain of flak down the field, or up it.

local difficulty = require("lib.difficulty")
local flak = require("stages.stage3.flak")

local TOP, BOTTOM = 140, 780
local NEAREST = 450
local FARTHEST = 1000

return function(self)
  local shells = difficulty.pick(3, 4, 4) + math.floor(difficulty.players() / 3)
  local upward = math.random() < 0.5
  for i = 0, shells - 1 do
    local along = upward and 1 - i / (shells - 1) or i / (shells - 1)
    local spot = vec(math.random(NEAREST, FARTHEST), TOP + (BOTTOM - TOP) * along)
    flak.lob(self.position + vec(150, -200), spot)
    wait(0.35)
  end
  wait(2.2)
end
