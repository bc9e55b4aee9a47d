-- The ship's own gun: tap for rapid shots, or hold and let go for a beam that pierces.

local weapons = require("lib.weapons")

local SHOT_SPEED = 1900
local BEAM_SPEED = 1700
local BEAM_DAMAGE = { 4, 7, 11, 16, 24 } -- at each step of the charge
local BEAM_RADIUS = { 14, 20, 26, 34, 44 }
local BEAM_GAIN_PER_LEVEL = 0.25
local NOSE = weapons.NOSE

define.effect("base:muzzle", { sound = "base:shot", particles = { { sprite = "base:muzzle" } } })
define.bullet("base:shot", { sprite = "base:shot", radius = 12, rotate = true, muzzle = "base:muzzle" })
define.bullet("base:side_shot", { sprite = "base:shot", radius = 12, rotate = true, damage = 0.5 })
define.bullet("base:shot_heavy", { sprite = "base:shot_heavy", radius = 16, damage = 1.5, muzzle = "base:muzzle" })
for step = 1, weapons.CHARGE_STEPS do
  local id = "base:beam" .. step
  local full = step == weapons.CHARGE_STEPS
  define.effect(id, {
    sound = full and "base:beam_big" or "base:beam", pitch = full and 1 or 1.25 - 0.08 * step, shake = full and 5 or 0,
    particles = { { sprite = "base:muzzle", scale = 1 + step / 4 } },
  })
  define.bullet(id, { sprite = id, radius = BEAM_RADIUS[step], damage = BEAM_DAMAGE[step], pierce = true, muzzle = id })
end

local function shots(level)
  local volleys = { { bullet = level == 1 and "base:shot" or "base:shot_heavy", x = NOSE, speed = SHOT_SPEED } }
  if level >= 3 then
    volleys[2] = { bullet = "base:side_shot", x = NOSE, speed = SHOT_SPEED, count = 2, spread = 12 }
  end
  return volleys
end

local function beam(level, step)
  local damage = BEAM_DAMAGE[step] * (1 + BEAM_GAIN_PER_LEVEL * (level - 1))
  return { { bullet = "base:beam" .. step, x = NOSE, speed = BEAM_SPEED, damage = damage } }
end

define.weapon("base:blaster", {
  cooldown = 0.12, levels = 3, charge = 1.1,
  preview = shots, preview_release = beam,

  fire = function(ship, level)
    weapons.fire(ship, shots(level))
  end,

  release = function(ship, level, _, charge)
    if weapons.steps(charge) > 0 then
      weapons.fire(ship, beam(level, weapons.steps(charge)))
    end
  end,
})
