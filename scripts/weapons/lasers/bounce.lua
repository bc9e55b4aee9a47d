-- The bouncing laser: two lances that glance off terrain, and off the top and bottom of the field.

local field = require("lib.field")
local ray = require("lib.ray")

local SPEED = 1400
local DAMAGE = { 2, 3, 4 } -- at each level
local BOUNCES = { 1, 2, 2 }
local SLANT = 42 -- degrees
local REACH = 1500

define.effect("base:bounce", { sound = "base:ray", pitch = 1.25 })
for level = 1, #DAMAGE do
  local id = "base:bounce" .. level
  define.bullet(id, {
    sprite = id, radius = 12 + 4 * level, damage = DAMAGE[level], pierce = true, ghost = true, rotate = true,
  })
end

local function fly(moonlet, level, dx, dy)
  local at = { x = moonlet.x, y = moonlet.y }
  for _ = 0, BOUNCES[level] do
    local stop = ray.cast(at, dx, dy, REACH)
    at = ray.fire(moonlet, "base:bounce" .. level, at, stop, SPEED)
    if not field.contains(at) then
      return
    elseif ray.is_clear(at, dx > 0 and 1 or -1, 0, 2 * ray.CLEARANCE) then
      dy = -dy
    else -- it has met a wall
      dx = -dx
    end
  end
end

define.laser("base:bounce", {
  crystal = "base:crystal_bounce", label = "BOUNCING LASER", cooldown = 0.7,
  fire = function(moonlet, level, facing)
    local dx, dy = field.step(SLANT, 1)
    fx.play("base:bounce", { on = moonlet })
    task(fly, moonlet, level, dx * facing, dy)
    fly(moonlet, level, dx * facing, -dy)
  end,
})
