-- Attacks from behind. Every stage warns of them with the same sign, so that players learn it once.

local rear = {}

rear.ENTRY = -90 -- the x at which attackers start, just out of sight

local WARNING_SECONDS = 1.4
local SIGN_X = 48
local CHEVRONS_X = 96
local DEPTH = 360 -- how far into the field their way is marked

define.entity("base:rear_sign", { sprite = "base:warning", layer = 30 })
define.entity("base:rear_chevrons", { sprite = "base:chevrons", layer = 30 })
-- This hurts nobody, but lets bots heed the sign as players do.
define.entity("base:rear_lane", { team = "enemy", sensor = true, role = "obstacle", hitbox = { box = { DEPTH, 40 } } })

---Shows the sign at the left edge, and returns it at once. It goes by itself, even if its wave ends first.
---@param y number
---@param seconds number
---@return Entity
function rear.sign(y, seconds)
  local sign = spawn("base:rear_sign", { x = SIGN_X, y = y })
  sign:attach(spawn("base:rear_chevrons"), { x = CHEVRONS_X })
  sign:attach(spawn("base:rear_lane"), { x = DEPTH / 2 - SIGN_X })
  audio.play("base:warning", { x = 0 })
  sign:task(function()
    wait(seconds)
    sign:destroy()
  end)
  return sign
end

---Shows the sign, and waits until it is gone.
---@param y number
function rear.warn(y)
  rear.sign(y, WARNING_SECONDS)
  wait(WARNING_SECONDS)
end

---Warns, and then sends enemies nose to tail from behind, with a `data.heading` of 1. It returns at once.
---@param id string
---@param y number
---@param count? integer
function rear.ambush(id, y, count)
  task(function()
    rear.warn(y)
    for _ = 1, count or 1 do
      spawn(id, { x = rear.ENTRY, y = y, data = { heading = 1 } })
      wait(0.25)
    end
  end)
end

return rear
