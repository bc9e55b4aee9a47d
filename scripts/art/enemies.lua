-- Enemies, which face left. Barrels point right, to be turned.

-- 24x22. A formation flyer. The body is about 20x18, with its eye at (-6, 0).
define.sprite("base:drone", { file = "sprites/enemies/drone.png", frames = 4, fps = 12, scale = 3 })

-- 28x28. A mine. The ball has radius 9, and the spikes reach 13.
define.sprite("base:drifter", { file = "sprites/enemies/drifter.png", frames = 6, fps = 10, scale = 3 })

-- 44x15. A dart. The body is 30x13, with its tip at (-15, 0).
define.sprite("base:lancer", { file = "sprites/enemies/lancer.png", frames = 3, fps = 18, scale = 3 })

-- 44x15. The lancer aglow, to warn of its charge.
define.sprite("base:lancer_lit", { file = "sprites/enemies/lancer_lit.png", frames = 3, fps = 18, scale = 3 })

-- 26x16. Its foot is at (0, 8) and the hinge at (0, -3). Flip it for a ceiling.
define.sprite("base:turret", { file = "sprites/enemies/turret.png", frames = 2, fps = 3, scale = 3 })

-- 20x8. The pivot is the hinge, and the muzzle is at (15, 0).
define.sprite("base:turret_barrel", { file = "sprites/enemies/turret_barrel.png", pivot = { 4, 4 }, scale = 3 })

-- 30x30. Its feet are at (0, 15) and its muzzle at (-14, -11). The stride suits 40 art pixels a second.
define.sprite("base:strider", { file = "sprites/enemies/strider.png", frames = 6, fps = 10, scale = 3 })

-- 34x26. A cargo pod, about 26x22.
define.sprite("base:courier", { file = "sprites/enemies/courier.png", frames = 4, fps = 8, scale = 3 })

-- 36x52. A harbour light, about 28x44, with its lamp at (0, -11).
define.sprite("base:buoy", { file = "sprites/enemies/buoy.png", frames = 6, fps = 8, scale = 3 })

-- 76x48. A gunship, about 62x46. Its muzzles are at (-34, 0), (-30, -18) and (-30, 18).
define.sprite("base:bulwark", { file = "sprites/enemies/bulwark.png", frames = 3, fps = 15, scale = 3 })

-- 42x42. A boulder of radius 18. It tumbles by itself, so do not turn it.
define.sprite("base:rock_big", { file = "sprites/enemies/rock_big.png", frames = 16, fps = 9, scale = 3 })

-- 20x20. A stone of radius 8. It tumbles by itself, so do not turn it.
define.sprite("base:rock_small", { file = "sprites/enemies/rock_small.png", frames = 16, fps = 14, scale = 3 })
