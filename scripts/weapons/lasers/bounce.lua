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

local function fly(moonlet, level, way)
  local at = moonlet.position
  for _ = 0, BOUNCES[level] do
    local stop = ray.cast(at, way, REACH)
    at = ray.fire(moonlet, "base:bounce" .. level, at, stop, SPEED)
    if not field.contains(at) then
      return
    elseif ray.is_clear(at, vec(way.x, 0):unit(), 2 * ray.CLEARANCE) then
      way = vec(way.x, -way.y)
    else -- it has met a wall
      way = vec(-way.x, way.y)
    end
  end
end

define.laser("base:bounce", {
  crystal = "base:crystal_bounce", label = "BOUNCING LASER", cooldown = 0.7,
  fire = function(moonlet, level, facing)
    local ahead = vec(facing, 0)
    fx.play("base:bounce", { on = moonlet })
    task(fly, moonlet, level, ahead:rotate(SLANT * facing))
    fly(moonlet, level, ahead:rotate(-SLANT * facing))
  end,
})
