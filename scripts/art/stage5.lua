-- Stage five's sprites: the foundry, its machines and the Ironfounder.

-- 36x32.
define.sprite("base:wingnut", { file = "sprites/stage5/wingnut.png", frames = 4, fps = 14, scale = 3 })

-- 32x32.
define.sprite("base:ripsaw", { file = "sprites/stage5/ripsaw.png", frames = 4, fps = 30, scale = 3 })

-- 32x32. On its way back.
define.sprite("base:ripsaw_hot", { file = "sprites/stage5/ripsaw_hot.png", frames = 4, fps = 30, scale = 3 })

-- 52x28. It faces right.
define.sprite("base:shunter", { file = "sprites/stage5/shunter.png", frames = 3, fps = 18, scale = 3 })

-- 48x60. The ladle's axle is at its middle.
define.sprite("base:ladle_yoke", { file = "sprites/stage5/ladle_yoke.png", frames = 3, fps = 24, scale = 3 })

-- 48x48. From upright to pouring, when its lip is at (-17, 12).
define.sprite("base:ladle", { file = "sprites/stage5/ladle.png", frames = 4, fps = 0, scale = 3 })

-- 44x26. It points right.
define.sprite("base:salamander", { file = "sprites/stage5/salamander.png", frames = 4, fps = 14, scale = 3 })

-- 44x44. Its visor is down.
define.sprite("base:welder", { file = "sprites/stage5/welder.png", frames = 3, fps = 14, scale = 3 })

-- 44x44. Its eye is at (-5, 0).
define.sprite("base:welder_open", { file = "sprites/stage5/welder_open.png", frames = 3, fps = 14, scale = 3 })

-- 60x64. Its eye is at (0, 16).
define.sprite("base:governor", { file = "sprites/stage5/governor.png", frames = 6, fps = 18, scale = 3 })

-- 10x10. A bullet.
define.sprite("base:slag", { file = "sprites/stage5/slag.png", frames = 4, fps = 14, scale = 3 })

-- 18x18. A heavy one.
define.sprite("base:clinker", { file = "sprites/stage5/clinker.png", frames = 4, fps = 12, scale = 3 })

-- 16x16. Rows 1-4 are firebrick, 5-7 cast iron and 8-10 molten metal.
define.sprite("base:tiles5", { file = "sprites/stage5/tiles.png", frames = 16, rows = 10, fps = 0, scale = 3 })

-- 64x128. The head is the lowest 32, and the piston is 32 wide.
define.sprite("base:press_ram", { file = "sprites/stage5/press_ram.png", scale = 3 })

-- 96x48. Its lamps are off, then on.
define.sprite("base:press_housing", { file = "sprites/stage5/press_housing.png", frames = 2, fps = 0, scale = 3 })

-- 32x176. At rest, about to rise, and about to fall.
define.sprite("base:sluice", { file = "sprites/stage5/sluice.png", frames = 3, fps = 0, scale = 3 })

-- 20x288.
define.sprite("base:sluice_rail", { file = "sprites/stage5/sluice_rail.png", scale = 3 })

-- 28x24. A bubble on molten metal.
define.sprite("base:boil", { file = "sprites/stage5/boil.png", frames = 6, fps = 10, scale = 3 })

-- 48x22.
define.sprite("base:ingots", { file = "sprites/stage5/ingots.png", frames = 2, fps = 2, scale = 3 })

-- 176x176. The Ironfounder. Its fireboxes go at (-62, 0) and (62, 0).
define.sprite("base:boss5_hull", { file = "sprites/stage5/boss_hull.png", frames = 3, fps = 9, scale = 3 })

-- 100x84.
define.sprite("base:boss5_mask", { file = "sprites/stage5/boss_mask.png", frames = 2, fps = 6, scale = 3 })

-- 92x48.
define.sprite("base:boss5_jaw", { file = "sprites/stage5/boss_jaw.png", scale = 3 })

-- 64x72. The left one, then the right. Their tips are at (-19, -34) and (19, -34).
define.sprite("base:boss5_horn", { file = "sprites/stage5/boss_horn.png", rows = 2, fps = 0, scale = 3 })

-- 12x26.
define.sprite("base:boss5_flame", { file = "sprites/stage5/boss_flame.png", frames = 3, fps = 16, scale = 3 })

-- 56x56.
define.sprite("base:boss5_gear", { file = "sprites/stage5/boss_gear.png", frames = 4, fps = 14, scale = 3 })

-- 36x36.
define.sprite("base:boss5_firebox", { file = "sprites/stage5/boss_firebox.png", frames = 4, fps = 14, scale = 3 })

-- 36x36. From shut to open.
define.sprite("base:boss5_door", { file = "sprites/stage5/boss_door.png", frames = 4, fps = 0, scale = 3 })

-- 56x60. Its ring is on the left.
define.sprite("base:boss5_sledge", { file = "sprites/stage5/boss_sledge.png", scale = 3 })

-- 28x14.
define.sprite("base:boss5_link", { file = "sprites/stage5/boss_link.png", scale = 3 })

-- 80x176. Two chains.
define.sprite("base:boss5_hoist", { file = "sprites/stage5/boss_hoist.png", scale = 3 })

-- 64x360. A ram as tall as the field.
define.sprite("base:boss5_stamp", { file = "sprites/stage5/boss_stamp.png", scale = 3 })

-- 640x360. This layer and those below repeat from side to side.
define.sprite("base:bg5_glow", { file = "sprites/stage5/bg_glow.png", scale = 3 })

-- 640x360.
define.sprite("base:bg5_stacks", { file = "sprites/stage5/bg_stacks.png", scale = 3 })

-- 640x360.
define.sprite("base:bg5_furnaces", { file = "sprites/stage5/bg_furnaces.png", frames = 4, fps = 10, scale = 3 })

-- 640x360.
define.sprite("base:bg5_gears", { file = "sprites/stage5/bg_gears.png", frames = 4, fps = 8, scale = 3 })

-- 320x360.
define.sprite("base:bg5_arches", { file = "sprites/stage5/bg_arches.png", scale = 3 })

-- 960x360.
define.sprite("base:bg5_cranes", { file = "sprites/stage5/bg_cranes.png", scale = 3 })

-- 640x56.
define.sprite("base:bg5_lake", { file = "sprites/stage5/bg_lake.png", frames = 4, fps = 5, scale = 3 })
