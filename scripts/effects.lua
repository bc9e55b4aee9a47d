-- Effects, which each client plays on its own: fx.play("base:blast_small", { x =, y = }).

local function sparks(count, speed)
  return { sprite = "base:spark", count = count, speed = { speed / 3, speed }, damping = 3, delay = { 0, 0.08 } }
end

local function debris(count, speed)
  return {
    sprite = "base:debris", count = count, speed = { speed / 3, speed }, life = { 0.5, 1 }, damping = 1.5,
    drift = { -60, 60 }, fade = true,
  }
end

local function smoke(count, scatter)
  return { sprite = "base:smoke", count = count, scatter = scatter, delay = { 0.15, 0.35 }, drift = { -90, -30 } }
end

define.effect("base:flash", { particles = { { sprite = "base:muzzle" } } })
define.effect("base:enemy_muzzle", { sound = "base:enemy_shot" })
define.effect("base:enemy_muzzle_big", { sound = "base:enemy_shot_big" })
define.effect("base:impact", { sound = "base:hit", particles = { { sprite = "base:impact" }, sparks(2, 500) } })
define.effect("base:deflect", { sound = "base:deflect", particles = { { sprite = "base:deflect" } } })
define.effect("base:ricochet", { particles = { { sprite = "base:deflect" } } })
define.effect("base:smoulder", { particles = { smoke(3, 24), sparks(3, 300) } })

define.effect("base:blast_small", {
  sound = "base:blast_small",
  particles = { smoke(2, 24), debris(3, 420), { sprite = "base:blast_small" }, sparks(8, 700) },
})

define.effect("base:blast_medium", {
  sound = "base:blast_medium",
  particles = {
    smoke(4, 48), debris(6, 520),
    { sprite = "base:blast_medium" },
    { sprite = "base:blast_small", count = 2, scatter = 54, delay = { 0.06, 0.2 } },
    sparks(12, 900),
  },
})

define.effect("base:blast_big", {
  sound = "base:blast_big", shake = 9,
  particles = {
    smoke(8, 100), debris(14, 720),
    { sprite = "base:shockwave" },
    { sprite = "base:blast_big" },
    { sprite = "base:blast_medium", count = 4, scatter = 110, delay = { 0.08, 0.4 } },
    sparks(24, 1200),
  },
})

define.effect("base:blast_boss", {
  sound = "base:blast_boss", shake = 24,
  particles = {
    smoke(30, 320), debris(60, 1500),
    { sprite = "base:shockwave", scale = 4 },
    { sprite = "base:blast_big", count = 10, scatter = 220 },
    { sprite = "base:blast_big", count = 14, scatter = 340, delay = { 0.1, 0.9 } },
    { sprite = "base:blast_medium", count = 24, scatter = 200, speed = { 300, 800 }, delay = { 0, 0.8 } },
    sparks(80, 2400),
  },
})

define.effect("base:ship_lost", {
  sound = "base:ship_lost", shake = 14,
  particles = {
    debris(12, 640),
    { sprite = "base:shockwave", scale = 2 },
    { sprite = "base:blast_big" },
    { sprite = "base:sparkle", count = 16, speed = { 500, 700 }, life = 0.6, damping = 2, fade = true },
  },
})

define.effect("base:warp", {
  sound = "base:respawn",
  particles = {
    { sprite = "base:shockwave", tint = "#9fdcff" },
    { sprite = "base:sparkle", count = 10, scatter = 70, delay = { 0, 0.3 } },
  },
})

define.effect("base:shield_break", {
  sound = "base:shield_break", shake = 6,
  particles = {
    { sprite = "base:shockwave", tint = "#9fdcff" },
    { sprite = "base:sparkle", count = 14, speed = { 300, 600 }, damping = 3 },
  },
})

define.effect("base:collect", {
  particles = { { sprite = "base:sparkle", count = 7, speed = { 120, 320 }, damping = 3, delay = { 0, 0.1 } } },
})
