-- What players collect.

-- 22x22. A P on amber.
define.sprite("base:pickup_power", { file = "sprites/pickups/pickup_power.png", frames = 6, fps = 10, scale = 3 })

-- 22x22. Chevrons on blue.
define.sprite("base:pickup_speed", { file = "sprites/pickups/pickup_speed.png", frames = 6, fps = 10, scale = 3 })

-- 22x22. A shield on teal.
define.sprite("base:pickup_shield", { file = "sprites/pickups/pickup_shield.png", frames = 6, fps = 10, scale = 3 })

-- 22x22. A rocket on violet.
define.sprite("base:pickup_missile", { file = "sprites/pickups/pickup_missile.png", frames = 6, fps = 10, scale = 3 })

-- 22x22. A heart on green.
define.sprite("base:pickup_life", { file = "sprites/pickups/pickup_life.png", frames = 6, fps = 10, scale = 3 })

-- 22x22. A ring of guards on steel.
define.sprite("base:pickup_guard", { file = "sprites/pickups/pickup_guard.png", frames = 6, fps = 10, scale = 3 })

-- 26x26. The Moonlet's crystals: blue, teal and green.
define.sprite("base:crystal_straight", {
  file = "sprites/pickups/crystal_straight.png", frames = 6, fps = 10, scale = 3,
})
define.sprite("base:crystal_bounce", { file = "sprites/pickups/crystal_bounce.png", frames = 6, fps = 10, scale = 3 })
define.sprite("base:crystal_crawl", { file = "sprites/pickups/crystal_crawl.png", frames = 6, fps = 10, scale = 3 })

-- 11x13. A spinning gem, for score.
define.sprite("base:pickup_gem", { file = "sprites/pickups/pickup_gem.png", frames = 6, fps = 10, scale = 3 })
