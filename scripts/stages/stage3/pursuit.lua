-- Cutters from the hangars astern, which overtake the ships from behind. A warning shows the height of each.

local field = require("lib.field")
local telegraph = require("lib.telegraph")

local pursuit = {}

local WARNING_SECONDS = 1.1
local GAP = 0.45
local START_X, SIGN_X = -80, 60

define.entity("base:pursuit_warning", { sprite = "base:warning", blink = true, layer = 20 })

local function overtake(y)
  local sign = spawn("base:pursuit_warning", { x = SIGN_X, y = y })
  sign:task(function()
    telegraph.line(sign, 0, world.width, WARNING_SECONDS)
    spawn("base:cutter", { x = START_X, y = y, data = { pursuing = true } })
    sign:destroy()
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
      audio.play("base:lock_on", { x = 0 })
      overtake(math.max(top, math.min(y, bottom)))
      wait(GAP)
    end
  end)
end

return pursuit
