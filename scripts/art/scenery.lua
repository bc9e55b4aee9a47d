-- Stage one's terrain, props and backgrounds. The backgrounds are listed from far to near.

-- A tile's column is the sum of its solid neighbours: 1 above, 2 right, 4 below, 8 left.
-- 16x16. Counting from 0, rows 0-3 are hull plating, 4-5 open truss and 6-7 scorched plating.
define.sprite("base:tiles1", { file = "sprites/stage1/tiles.png", frames = 16, rows = 8, fps = 0, scale = 3 })

-- 18x40. A mast. Its foot is at (0, 20).
define.sprite("base:prop_antenna", { file = "sprites/stage1/prop_antenna.png", frames = 2, fps = 2, scale = 3 })

-- 30x30. A dish. Its foot is at (0, 15).
define.sprite("base:prop_dish", { file = "sprites/stage1/prop_dish.png", scale = 3 })

-- 16x22. A blinking lamp. Its foot is at (0, 11).
define.sprite("base:prop_beacon", { file = "sprites/stage1/prop_beacon.png", frames = 4, fps = 5, scale = 3 })

-- 38x22. A fuel tank. Its foot is at (0, 11).
define.sprite("base:prop_tank", { file = "sprites/stage1/prop_tank.png", scale = 3 })

-- 640x360. Faint gas. It tiles horizontally.
define.sprite("base:bg1_nebula", { file = "sprites/stage1/bg_nebula.png", scale = 3 })

-- 240x130. A ringed planet.
define.sprite("base:bg1_planet", { file = "sprites/stage1/bg_planet.png", scale = 3 })

-- 420x220. The wrecked wheel, from afar.
define.sprite("base:bg1_station", { file = "sprites/stage1/bg_station.png", scale = 3 })

-- 640x96. Ground for the bottom of the screen. It tiles horizontally.
define.sprite("base:bg1_moon", { file = "sprites/stage1/bg_moon.png", scale = 3 })

-- 640x360. Drifting hulks. It tiles horizontally.
define.sprite("base:bg1_wrecks", { file = "sprites/stage1/bg_wrecks.png", scale = 3 })

-- 640x360. The station's inner wall, opaque but for its holes. It tiles horizontally.
define.sprite("base:bg1_hull", { file = "sprites/stage1/bg_hull.png", scale = 3 })

-- 640x360. Sparse trusses and cables. It tiles horizontally.
define.sprite("base:bg1_girders", { file = "sprites/stage1/bg_girders.png", scale = 3 })
