-- The ship's own gun: tap for rapid shots, or hold and let go for a beam that pierces.

local weapons = require("lib.weapons")

local SHOT_SPEED, BEAM_SPEED = 1900, 1700
local BEAM_DAMAGE = { 4, 7, 11, 16, 24 } -- at each step of the charge
local BEAM_RADIUS = { 14, 20, 26, 34, 44 }
local BEAM_GAIN_PER_LEVEL = 0.25
local NOSE = weapons.NOSE

define.bullet("base:shot", { sprite = "base:shot", radius = 12, rotate = true, muzzle = "base:muzzle" })
define.bullet("base:side_shot", { sprite = "base:shot", radius = 12, rotate = true, damage = 0.5 })
define.bullet("base:shot_heavy", { sprite = "base:shot_heavy", radius = 16, damage = 1.5, muzzle = "base:muzzle" })
for step = 1, weapons.CHARGE_STEPS do
  define.bullet("base:beam" .. step, {
    sprite = "base:beam" .. step, radius = BEAM_RADIUS[step], damage = BEAM_DAMAGE[step], pierce = true,
  })
end

define.weapon("base:blaster", {
  cooldown = 0.12, levels = 3, charge = 1.1,

  fire = function(ship, level)
    ship:fire(level == 1 and "base:shot" or "base:shot_heavy", { x = NOSE, speed = SHOT_SPEED })
    if level >= 3 then
      ship:fire("base:side_shot", { x = NOSE, speed = SHOT_SPEED, count = 2, spread = 12 })
    end
  end,

  release = function(ship, level, _, charge)
    local step = weapons.steps(charge)
    if step == 0 then
      return
    end
    local damage = BEAM_DAMAGE[step] * (1 + BEAM_GAIN_PER_LEVEL * (level - 1))
    ship:fire("base:beam" .. step, { x = NOSE, speed = BEAM_SPEED, damage = damage })
    if charge == 1 then
      audio.play("base:beam_big", { x = ship.x })
      fx.shake(5, 0.2)
    else
      audio.play("base:beam", { x = ship.x, pitch = 1.25 - 0.08 * step })
    end
  end,
})
