-- The straight laser: a helix that goes through everything in its line.

local SPEED = 1500
local DAMAGE = { 2, 3.5, 5 } -- at each level
local RADIUS = { 18, 28, 38 }

define.effect("base:straight", { sound = "base:ray", pitch = 0.8 })
for level = 1, #DAMAGE do
  local id = "base:straight" .. level
  define.bullet(id, {
    sprite = id, radius = RADIUS[level], damage = DAMAGE[level], pierce = true, rotate = true, muzzle = "base:straight",
  })
end

define.laser("base:straight", {
  crystal = "base:crystal_straight", label = "STRAIGHT LASER", cooldown = 0.45,
  fire = function(moonlet, level, facing)
    moonlet:fire("base:straight" .. level, { x = 60 * facing, angle = facing > 0 and 0 or 180, speed = SPEED })
  end,
})
