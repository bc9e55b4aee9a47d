-- What lives here bursts, and does not burn.

local SPLAT = { sprite = "base:splat" }
local SMALL_SPLAT = { sprite = "base:splat", scale = 2 / 3 }

local function gobbets(count, speed, spread)
  return {
    sprite = "base:gobbet", count = count, speed = { speed / 3, speed }, spread = spread, life = { 0.4, 0.9 },
    damping = 1.5, drift = { -100, 90 }, fade = true,
  }
end

define.effect("base:splash", { particles = { SMALL_SPLAT } })
define.effect("base:splat_small", { sound = "base:squelch", pitch = 1.4, particles = { gobbets(2, 400), SMALL_SPLAT } })

define.effect("base:splat", {
  sound = "base:squelch",
  particles = { gobbets(7, 560), { sprite = "base:blast_small" }, SPLAT },
})

define.effect("base:splat_big", {
  sound = "base:blast_medium", pitch = 0.8, shake = 6,
  particles = {
    gobbets(18, 800),
    { sprite = "base:shockwave", tint = "#9cf0a0" },
    { sprite = "base:blast_medium" },
    { sprite = "base:splat", count = 5, scatter = 90, delay = { 0, 0.25 } },
  },
})

define.effect("base:chomp", { sound = "base:chomp", particles = { gobbets(4, 420) } })

-- Something is about to break out of a wall, in the direction of the effect's angle.
define.effect("base:tremor", { sound = "base:squelch", pitch = 0.5, shake = 3, particles = { gobbets(7, 1000, 40) } })
