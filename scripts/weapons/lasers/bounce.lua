-- The bouncing laser: two lances that glance off terrain, and off the edges of the field.

local SPEED = 1400
local DAMAGE = { 2, 3, 4 } -- at each level
local BOUNCES = { 1, 2, 2 }
local SLANT = 42 -- degrees
local SECONDS = 1.8

define.effect("base:bounce", { sound = "base:ray", pitch = 1.25 })
for level = 1, #DAMAGE do
  local id = "base:bounce" .. level
  define.bullet(id, {
    sprite = id, radius = 12 + 4 * level, damage = DAMAGE[level], life = SECONDS, pierce = true, rotate = true,
    muzzle = "base:bounce",
  })
end

define.laser("base:bounce", {
  crystal = "base:crystal_bounce", label = "BOUNCING LASER", cooldown = 0.7,
  fire = function(moonlet, level, facing)
    moonlet:fire("base:bounce" .. level, {
      angle = facing > 0 and 0 or 180, count = 2, spread = 2 * SLANT, speed = SPEED, bounce = BOUNCES[level],
    })
  end,
})
