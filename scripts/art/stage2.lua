-- Stage two's creatures, boss, terrain and backgrounds.

-- 40x30. Its feet are at (0, 14), and its sting at (-4, -10).
define.sprite("base:crawler", { file = "sprites/stage2/crawler.png", frames = 6, fps = 14, scale = 3 })

-- 34x38. It breathes in frames 1 and 2, swells in 3 and spits in 4. Its foot is at (0, 18).
define.sprite("base:polyp", { file = "sprites/stage2/polyp.png", frames = 4, fps = 0, scale = 3 })

-- 16x16. What a polyp lobs.
define.sprite("base:spore", { file = "sprites/stage2/spore.png", frames = 4, fps = 12, scale = 3 })

-- 32x36. Its foot is at (0, 17).
define.sprite("base:egg", { file = "sprites/stage2/egg.png", frames = 4, fps = 5, scale = 3 })

-- 24x22. It points right.
define.sprite("base:gnat", { file = "sprites/stage2/gnat.png", frames = 4, fps = 24, scale = 3 })

-- 36x44. The pivot is in its bell.
define.sprite("base:medusa", { file = "sprites/stage2/medusa.png", frames = 6, fps = 5, pivot = { 18, 16 }, scale = 3 })

-- 36x26. The eye at the root of a tendril or a valve. Its foot is at (0, 12).
define.sprite("base:nerve", { file = "sprites/stage2/nerve.png", frames = 4, fps = 5, scale = 3 })

-- 22x18.
define.sprite("base:tendril_bead", { file = "sprites/stage2/tendril_bead.png", scale = 3 })

-- 28x28.
define.sprite("base:tendril_tip", { file = "sprites/stage2/tendril_tip.png", frames = 4, fps = 8, scale = 3 })

-- 52x84. Its teeth are at the top. Frame 2 is clenched.
define.sprite("base:valve_lip", { file = "sprites/stage2/valve_lip.png", frames = 2, fps = 0, scale = 3 })

-- 48x40. It points right, as do the next two.
define.sprite("base:wyrm_head", { file = "sprites/stage2/wyrm_head.png", frames = 4, fps = 10, scale = 3 })

-- 30x36.
define.sprite("base:wyrm_segment", { file = "sprites/stage2/wyrm_segment.png", frames = 4, fps = 8, scale = 3 })

-- 26x26. What a segment hides.
define.sprite("base:wyrm_bone", { file = "sprites/stage2/wyrm_bone.png", scale = 3 })

-- 44x44. A burst of ichor. It lasts 0.39 s.
define.sprite("base:splat", { file = "sprites/stage2/splat.png", frames = 7, fps = 18, loop = false, scale = 3 })

-- 9x9. A tumbling scrap.
define.sprite("base:gobbet", { file = "sprites/stage2/gobbet.png", frames = 4, fps = 12, scale = 3 })

-- 140x120. It points right, from shut to agape; the second row has lost its mask. The pivot is its neck, and its
-- throat is at (36, 3).
define.sprite("base:boss2_head", {
  file = "sprites/stage2/boss_head.png", frames = 4, fps = 0, rows = 2, pivot = { 44, 60 }, scale = 3,
})

-- 24x24. The gland in her throat.
define.sprite("base:boss2_gland", {
  file = "sprites/stage2/boss_gland.png", frames = 4, fps = 10, pivot = { 12, 9 }, scale = 3,
})

-- 52x68. It points right.
define.sprite("base:boss2_segment", { file = "sprites/stage2/boss_segment.png", pivot = { 26, 36 }, scale = 3 })

-- 160x360. The hollow for the heart is at (-12, 0).
define.sprite("base:boss2_nest", { file = "sprites/stage2/boss_nest.png", scale = 3 })

-- 60x64.
define.sprite("base:boss2_heart", { file = "sprites/stage2/boss_heart.png", frames = 4, fps = 7, scale = 3 })

-- 112x152. From shut to open.
define.sprite("base:boss2_ribs", { file = "sprites/stage2/boss_ribs.png", frames = 4, fps = 0, scale = 3 })

-- 16x16. Twelve pieces of floor, twelve of ceiling and deep flesh, in eight variants. See stages/stage2/cave.lua.
define.sprite("base:tiles2", { file = "sprites/stage2/tiles.png", frames = 25, fps = 0, rows = 8, scale = 3 })

-- 44x42. Glowing fungus.
define.sprite("base:prop_lanterns", { file = "sprites/stage2/prop_lanterns.png", frames = 4, fps = 4, scale = 3 })

-- 52x48.
define.sprite("base:prop_tusks", { file = "sprites/stage2/prop_tusks.png", scale = 3 })

-- 112x40. It lies within a wall.
define.sprite("base:prop_fossil", { file = "sprites/stage2/prop_fossil.png", scale = 3 })

-- 44x40. So does this.
define.sprite("base:prop_shell", { file = "sprites/stage2/prop_shell.png", scale = 3 })

-- 48x32. So do these.
define.sprite("base:prop_blisters", { file = "sprites/stage2/prop_blisters.png", frames = 4, fps = 4, scale = 3 })

-- 640x360, as are all the backgrounds, which tile horizontally. An opaque web of tissue.
define.sprite("base:bg2_depths", { file = "sprites/stage2/bg_depths.png", scale = 3 })

-- Pillars of muscle.
define.sprite("base:bg2_sinews", { file = "sprites/stage2/bg_sinews.png", frames = 4, fps = 3, scale = 3 })

-- A spine, its ribs and their membranes.
define.sprite("base:bg2_ribs", { file = "sprites/stage2/bg_ribs.png", scale = 3 })

-- Giant fungus.
define.sprite("base:bg2_garden", { file = "sprites/stage2/bg_garden.png", frames = 4, fps = 3, scale = 3 })

-- The rest of the great serpent.
define.sprite("base:bg2_coils", { file = "sprites/stage2/bg_coils.png", scale = 3 })

-- Heaps of gut along the top and bottom.
define.sprite("base:bg2_folds", { file = "sprites/stage2/bg_folds.png", scale = 3 })
