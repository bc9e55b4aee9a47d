-- Effects, which each client plays on its own.

local function sparks(count, speed)
  return { sprite = "orrery:fx_spark", count = count, speed = { speed / 3, speed }, damping = 3, delay = { 0, 0.1 } }
end

local function shards(count, speed)
  return {
    sprite = "orrery:fx_shard", count = count, speed = { speed / 4, speed },
    life = { 0.7, 1.6 }, damping = 1.2, fade = true,
  }
end

for _, shot in ipairs{ "bolt", "shell", "lance" } do
  define.effect("orrery:" .. shot, { sound = "orrery:" .. shot, particles = { { sprite = "orrery:fx_spark" } } })
end

define.effect("orrery:wreck", {
  sound = "orrery:wreck",
  particles = { shards(4, 220), { sprite = "orrery:fx_blast" }, sparks(6, 420) },
})

define.effect("orrery:ruin", {
  sound = "orrery:ruin",
  particles = {
    { sprite = "orrery:fx_ring" }, shards(14, 340), { sprite = "orrery:fx_big_blast" },
    { sprite = "orrery:fx_blast", count = 6, scatter = 90, delay = { 0.1, 0.7 } }, sparks(16, 700),
  },
})

define.effect("orrery:ready", { particles = { { sprite = "orrery:fx_ring", tint = "#a8ecfc" } } })
define.effect("orrery:mend", {
  particles = { { sprite = "orrery:fx_cross", count = 2, scatter = 30, drift = { 0, -50 }, delay = { 0, 0.3 } } },
})
