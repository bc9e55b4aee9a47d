-- Explosions and particles.

-- 24x24. A small fireball. It lasts 0.35 s.
define.sprite("base:blast_small", {
  file = "sprites/effects/blast_small.png", frames = 7, fps = 20, loop = false, scale = 3,
})

-- 40x40. A fireball. It lasts 0.44 s.
define.sprite("base:blast_medium", {
  file = "sprites/effects/blast_medium.png", frames = 8, fps = 18, loop = false, scale = 3,
})

-- 72x72. A great fireball. It lasts 0.62 s.
define.sprite("base:blast_big", {
  file = "sprites/effects/blast_big.png", frames = 10, fps = 16, loop = false, scale = 3,
})

-- 5x5. A cooling spark. It lasts 0.29 s.
define.sprite("base:spark", { file = "sprites/effects/spark.png", frames = 4, fps = 14, loop = false, scale = 3 })

-- 13x13. A shot that hurts. It lasts 0.17 s.
define.sprite("base:impact", { file = "sprites/effects/impact.png", frames = 4, fps = 24, loop = false, scale = 3 })

-- 11x11. A shot that glances off armour on its right. It lasts 0.17 s.
define.sprite("base:deflect", { file = "sprites/effects/deflect.png", frames = 4, fps = 24, loop = false, scale = 3 })

-- 12x12. A puff of smoke. It lasts 0.60 s.
define.sprite("base:smoke", { file = "sprites/effects/smoke.png", frames = 6, fps = 10, loop = false, scale = 3 })

-- 64x64. A spreading ring. It lasts 0.30 s.
define.sprite("base:shockwave", {
  file = "sprites/effects/shockwave.png", frames = 6, fps = 20, loop = false, scale = 3,
})

-- 11x11. The glint of a pickup. It lasts 0.31 s.
define.sprite("base:sparkle", { file = "sprites/effects/sparkle.png", frames = 5, fps = 16, loop = false, scale = 3 })

-- 8x8. A tumbling shard. It loops.
define.sprite("base:debris", { file = "sprites/effects/debris.png", frames = 6, fps = 14, scale = 3 })
