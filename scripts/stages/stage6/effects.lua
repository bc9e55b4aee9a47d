-- Gold as it rings and breaks.

local GOLD = "#ffe0a0"

local function glitter(count, speed, scatter)
  return {
    sprite = "base:sparkle", count = count, speed = { speed / 3, speed }, scatter = scatter, delay = { 0, 0.3 },
    damping = 2, tint = GOLD,
  }
end

define.effect("base:toll", { sound = "base:toll", particles = { { sprite = "base:shockwave", tint = GOLD } } })

define.effect("base:last_toll", {
  sound = "base:toll", pitch = 0.75, shake = 8,
  particles = {
    { sprite = "base:shockwave", scale = 5, tint = GOLD }, { sprite = "base:blast_big" }, glitter(50, 500, 480),
  },
})

define.effect("base:gilt_burst", {
  sound = "base:blast_big", shake = 12,
  particles = {
    {
      sprite = "base:debris", count = 30, speed = { 300, 1100 },
      life = { 0.6, 1.2 }, scatter = 120, fade = true, tint = GOLD,
    },
    { sprite = "base:shockwave", scale = 3, tint = GOLD },
    { sprite = "base:blast_big", count = 4, scatter = 130, delay = { 0, 0.25 } },
    glitter(30, 900, 160),
  },
})

define.effect("base:glitter", { particles = { glitter(6, 160, 110) } })
