-- Cutters from the hangars astern, which overtake the ships from behind. A warning shows the height of each.

local field = require("lib.field")
local rear = require("lib.rear")
local telegraph = require("lib.telegraph")

local pursuit = {}

local WARNING_SECONDS = 1.1
local GAP = 0.45

local function overtake(y)
  local sign = rear.sign(y, WARNING_SECONDS + 0.1) -- it outlasts its line
  sign:task(function()
    telegraph.line(sign, 0, world.width, WARNING_SECONDS)
    spawn("base:cutter", { x = rear.ENTRY, y = y, data = { pursuing = true } })
  end)
end

---Sends cutters, each at the height of a ship as far as the lane allows. It returns at once.
---@param count integer
---@param top number
---@param bottom number
function pursuit.send(count, top, bottom)
  task(function()
    for i = 1, count do
      local ship = field.random_ship()
      local y = (ship and ship.y or field.MIDDLE) + (i - 1) * math.random(-70, 70)
      overtake(math.max(top, math.min(y, bottom)))
      wait(GAP)
    end
  end)
end

return pursuit
