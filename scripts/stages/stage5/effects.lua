-- The foundry's sparks, steam and shot.

define.bullet("base:slag", { sprite = "base:slag", radius = 8 })
define.bullet("base:clinker", { sprite = "base:clinker", radius = 17, muzzle = "base:enemy_muzzle_big" })

define.effect("base:stamp", {
  sound = "base:stamp", shake = 4,
  particles = {
    { sprite = "base:smoke", count = 6, scatter = 80, speed = { 60, 240 }, damping = 2 },
    { sprite = "base:spark", count = 26, scatter = 70, speed = { 400, 1300 }, damping = 3, delay = { 0, 0.06 } },
  },
})

define.effect("base:steam", {
  sound = "base:steam",
  particles = {
    {
      sprite = "base:smoke", count = 8, scatter = 30, speed = { 150, 420 },
      damping = 2, delay = { 0, 0.4 }, drift = { 0, -60 },
    },
  },
})

define.effect("base:saw_sparks", {
  particles = { { sprite = "base:spark", count = 10, scatter = 30, speed = { 300, 900 }, damping = 3 } },
})

-- Play it with an angle of 270, for a splash that goes up.
define.effect("base:melt_splash", {
  particles = {
    { sprite = "base:boil", scale = 2 },
    {
      sprite = "base:spark", count = 12, spread = 70, scatter = 24,
      speed = { 300, 900 }, damping = 2, delay = { 0, 0.25 },
    },
  },
})
