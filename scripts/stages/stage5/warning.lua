-- How the foundry says where the next blow will fall, and that something is coming from behind.

local warning = {}

warning.SECONDS = 1.4

local BEHIND = -90 -- the x at which attackers start
local DEPTH = 360 -- how far into the field their way is marked

-- These hurt nobody, but have hitboxes so that bots heed them as players do.
define.entity("base:danger_zone", { team = "enemy", sensor = true, role = "obstacle", layer = -7 })
define.entity("base:danger_edge", { blink = true, layer = -7 })
define.entity("base:rear_sign", { sprite = "base:warning", layer = 20 })
define.entity("base:rear_chevrons", { sprite = "base:chevrons", layer = 20 })

---Shades a box, until the entity that it returns is destroyed.
---@param width number
---@param height number
---@param at? { x: number, y: number } Leave it out to attach the box to something.
---@return Entity
function warning.zone(width, height, at)
  local zone, box = spawn("base:danger_zone", at), { width, height }
  zone.hitbox, zone.shape = { box = box }, { box = box, color = "#ff403038" }
  zone:attach(spawn("base:danger_edge")).shape = { box = box, width = 3, color = "#ff5a4d" }
  return zone
end

---Shows a sign at the left edge, and waits until it is gone.
---@param y number
function warning.behind(y)
  local sign = spawn("base:rear_sign", { x = 48, y = y })
  sign:attach(spawn("base:rear_chevrons"), { x = 96 })
  sign:attach(spawn("base:danger_zone"), { x = DEPTH / 2 - sign.x }).hitbox = { box = { DEPTH, 40 } }
  audio.play("base:warning", { x = 0 })
  sign:task(function() -- it goes even if its wave ends first
    wait(warning.SECONDS)
    sign:destroy()
  end)
  wait(warning.SECONDS)
end

---Warns, and then sends enemies nose to tail from behind, with `data.heading` of 1. It returns at once.
---@param id string
---@param y number
---@param count? integer
function warning.ambush(id, y, count)
  task(function()
    warning.behind(y)
    for _ = 1, count or 1 do
      spawn(id, { x = BEHIND, y = y, data = { heading = 1 } })
      wait(0.25)
    end
  end)
end

return warning
