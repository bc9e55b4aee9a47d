-- Ice as it grows and breaks.

local FROST = "#c8c0f0"

local function splinters(count, speed, scatter)
  return {
    sprite = "base:splinter", count = count, speed = { speed / 3, speed }, scatter = scatter, life = { 0.3, 0.7 },
    damping = 2, drift = { -90, 40 }, fade = true,
  }
end

local function twinkles(count, scatter)
  return { sprite = "base:sparkle", count = count, scatter = scatter, delay = { 0, 0.25 }, tint = FROST }
end

define.effect("base:ice_chip", { sound = "base:hit", pitch = 1.5, particles = { splinters(2, 300, 6) } })
define.effect("base:ice_break", { sound = "base:ice_break", particles = { splinters(9, 460, 36), twinkles(1, 30) } })
define.effect("base:ice_grow", { sound = "base:ice_grow", particles = { twinkles(5, 50) } })

define.effect("base:shatter", {
  sound = "base:ice_break", pitch = 0.8,
  particles = { { sprite = "base:blast_small" }, splinters(12, 700, 20), twinkles(3, 50) },
})

define.effect("base:shatter_big", {
  sound = "base:blast_big", pitch = 1.3, shake = 10,
  particles = {
    { sprite = "base:shockwave", scale = 2, tint = FROST }, { sprite = "base:blast_big" },
    splinters(70, 1300, 130), twinkles(20, 220),
  },
})
