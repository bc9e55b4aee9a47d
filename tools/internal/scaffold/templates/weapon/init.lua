-- A new weapon for every ship. Under --dev, each save changes the running game.

local SPEED = 1500
local SECONDS_TO_NOVA = 1

define.bullet("mymod:spark", { sprite = "base:shot", radius = 12, damage = 0.7, rotate = true })

define.weapon("mymod:fan", {
  cooldown = 0.2,

  fire = function(ship, level)
    ship:fire("mymod:spark", { x = 48, count = 2 + level, spread = 20, speed = SPEED })
    audio.play("base:shot", { x = ship.x })
  end,

  -- Letting go after a long press sends a ring that curls outward.
  release = function(ship, level, held)
    if held >= SECONDS_TO_NOVA then
      ship:fire("mymod:spark", { count = 12 * level, spread = 360, speed = 500, accel = 900, turn = 90 })
    end
  end,
})

patch.entity("base:ship", function(ship)
  ship.components["base:weapon"].id = "mymod:fan"
end)
