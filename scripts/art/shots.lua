-- Bullets and beams. All point right; turn them to their heading.

-- 14x4. The rapid shot.
define.sprite("base:shot", { file = "sprites/shots/shot.png", scale = 3 })

-- 18x8. The upgraded rapid shot.
define.sprite("base:shot_heavy", { file = "sprites/shots/shot_heavy.png", scale = 3 })

-- 18x8. The charge beam at level 1.
define.sprite("base:beam1", { file = "sprites/shots/beam1.png", frames = 3, fps = 20, scale = 3 })

-- 28x12. The charge beam at level 2.
define.sprite("base:beam2", { file = "sprites/shots/beam2.png", frames = 3, fps = 20, scale = 3 })

-- 38x16. The charge beam at level 3.
define.sprite("base:beam3", { file = "sprites/shots/beam3.png", frames = 3, fps = 20, scale = 3 })

-- 50x22. The charge beam at level 4.
define.sprite("base:beam4", { file = "sprites/shots/beam4.png", frames = 3, fps = 20, scale = 3 })

-- 64x28. The charge beam at level 5.
define.sprite("base:beam5", { file = "sprites/shots/beam5.png", frames = 3, fps = 20, scale = 3 })

-- The Moonlet's three lasers, at each level.
define.sprite("base:straight1", { file = "sprites/shots/straight1.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:straight2", { file = "sprites/shots/straight2.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:straight3", { file = "sprites/shots/straight3.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:bounce1", { file = "sprites/shots/bounce1.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:bounce2", { file = "sprites/shots/bounce2.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:bounce3", { file = "sprites/shots/bounce3.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:crawl1", { file = "sprites/shots/crawl1.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:crawl2", { file = "sprites/shots/crawl2.png", frames = 4, fps = 24, scale = 3 })
define.sprite("base:crawl3", { file = "sprites/shots/crawl3.png", frames = 4, fps = 24, scale = 3 })

-- 6x3. What a loose Moonlet fires.
define.sprite("base:pellet", { file = "sprites/shots/pellet.png", frames = 2, fps = 20, scale = 3 })

-- 16x7. The tip is at (7, 0).
define.sprite("base:missile", { file = "sprites/shots/missile.png", frames = 2, fps = 20, scale = 3 })

-- 12x9. The pivot is its root: put it on the nose.
define.sprite("base:muzzle", {
  file = "sprites/shots/muzzle.png", frames = 3, fps = 30, loop = false, pivot = { 1, 4 }, scale = 3,
})

-- 8x8. The enemy's plain bullet.
define.sprite("base:orb", { file = "sprites/shots/orb.png", frames = 4, fps = 14, scale = 3 })

-- 14x14. The enemy's heavy bullet.
define.sprite("base:orb_big", { file = "sprites/shots/orb_big.png", frames = 4, fps = 14, scale = 3 })

-- 14x5. The enemy's fast bullet.
define.sprite("base:needle", { file = "sprites/shots/needle.png", scale = 3 })

-- 16x20. A piece of the enemy's beam. Pieces join end to end, and may be stretched along their length.
define.sprite("base:laser", { file = "sprites/shots/laser.png", frames = 3, fps = 20, scale = 3 })
define.sprite("base:laser_beam", { file = "sprites/shots/laser_beam.png", frames = 3, fps = 20, scale = 3 })

-- 40x40. The flare where the beam starts.
define.sprite("base:laser_head", { file = "sprites/shots/laser_head.png", frames = 3, fps = 20, scale = 3 })
