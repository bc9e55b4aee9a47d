-- Stage four's enemies, boss, terrain and backgrounds.

-- 16x16. Counting from 0, rows 0-2 are clear ice, 3-5 the same cracked, and 6-11 old ice.
define.sprite("base:tiles4", { file = "sprites/stage4/tiles.png", frames = 16, rows = 12, fps = 0, scale = 3 })

-- 26x26. A snowflake.
define.sprite("base:flurry", { file = "sprites/stage4/flurry.png", frames = 6, fps = 18, scale = 3 })

-- 38x34. A stone egg.
define.sprite("base:geode", { file = "sprites/stage4/geode.png", frames = 4, fps = 8, scale = 3 })

-- 34x30. Its lower half.
define.sprite("base:geode_half", { file = "sprites/stage4/geode_half.png", frames = 4, fps = 10, scale = 3 })

-- 30x46. A spinning diamond.
define.sprite("base:prism", { file = "sprites/stage4/prism.png", frames = 6, fps = 10, scale = 3 })

-- 42x38. A spider. It points right.
define.sprite("base:ice_weaver", { file = "sprites/stage4/weaver.png", frames = 6, fps = 16, scale = 3 })

-- 22x44. It points up. Its foot is at (0, 22).
define.sprite("base:icicle", { file = "sprites/stage4/icicle.png", frames = 4, fps = 8, scale = 3 })

-- 60x60. A rock with an eye.
define.sprite("base:shepherd", { file = "sprites/stage4/shepherd.png", frames = 6, fps = 10, scale = 3 })

-- 96x96. A great one, in hoops.
define.sprite("base:orrery", { file = "sprites/stage4/orrery.png", frames = 12, fps = 10, scale = 3 })

-- 36x36. Hard ice, tumbling.
define.sprite("base:berg", { file = "sprites/stage4/berg.png", frames = 24, fps = 8, scale = 3 })

-- 20x20. The same, smaller.
define.sprite("base:hail", { file = "sprites/stage4/hail.png", frames = 12, fps = 10, scale = 3 })

-- 9x9. A particle.
define.sprite("base:splinter", { file = "sprites/stage4/splinter.png", frames = 6, fps = 20, scale = 3 })

-- 156x96. The heart goes at (-36, 0), and the hips at (-14, 30), (4, 30) and (22, 30), above and below.
define.sprite("base:glazier_body", { file = "sprites/stage4/glazier_body.png", frames = 4, fps = 6, scale = 3 })

-- 156x96. The same, without its crown.
define.sprite("base:glazier_body_bare", {
  file = "sprites/stage4/glazier_body_bare.png", frames = 4, fps = 10, scale = 3,
})

-- 132x160. Its root is at (-36, 0).
define.sprite("base:glazier_crown", { file = "sprites/stage4/glazier_crown.png", frames = 4, fps = 7, scale = 3 })

-- 34x34. The weak point.
define.sprite("base:glazier_heart", { file = "sprites/stage4/glazier_heart.png", frames = 6, fps = 12, scale = 3 })

-- 160x96. The upper legs. Each has its hip at (0, 40).
define.sprite("base:glazier_foreleg", { file = "sprites/stage4/glazier_foreleg.png", frames = 8, fps = 9, scale = 3 })
define.sprite("base:glazier_midleg", { file = "sprites/stage4/glazier_midleg.png", frames = 8, fps = 9, scale = 3 })
define.sprite("base:glazier_hindleg", { file = "sprites/stage4/glazier_hindleg.png", frames = 8, fps = 9, scale = 3 })

-- 36x32. A piece of the shell: three frames of growth, then whole, then cracked.
define.sprite("base:glazier_scale", { file = "sprites/stage4/glazier_scale.png", frames = 5, fps = 0, scale = 3 })

-- 40x16. It points right.
define.sprite("base:glazier_shard", { file = "sprites/stage4/glazier_shard.png", frames = 4, fps = 14, scale = 3 })

-- 44x36 and 60x60. Crystals that stand on the ground.
define.sprite("base:prop_druse", { file = "sprites/stage4/prop_druse.png", scale = 3 })
define.sprite("base:prop_spires", { file = "sprites/stage4/prop_spires.png", scale = 3 })

-- 500x250. The planet above its ring, by day and by night.
define.sprite("base:bg4_giant", { file = "sprites/stage4/bg_giant.png", scale = 3 })
define.sprite("base:bg4_eclipse", { file = "sprites/stage4/bg_eclipse.png", scale = 3 })

-- 640x190. This and all that follow tile horizontally.
define.sprite("base:bg4_aurora", { file = "sprites/stage4/bg_aurora.png", additive = true, scale = 3 })

-- 640 wide, and 34, 40, 52 and 66 high. The ring's plane, from far to near.
define.sprite("base:bg4_band1", { file = "sprites/stage4/bg_band1.png", frames = 4, fps = 5, scale = 3 })
define.sprite("base:bg4_band2", { file = "sprites/stage4/bg_band2.png", frames = 4, fps = 6, scale = 3 })
define.sprite("base:bg4_band3", { file = "sprites/stage4/bg_band3.png", frames = 4, fps = 5, scale = 3 })
define.sprite("base:bg4_band4", { file = "sprites/stage4/bg_band4.png", frames = 4, fps = 4, scale = 3 })

-- 900x360 and 1400x360. Floating mountains.
define.sprite("base:bg4_far_bergs", { file = "sprites/stage4/bg_far_bergs.png", scale = 3 })
define.sprite("base:bg4_near_bergs", { file = "sprites/stage4/bg_near_bergs.png", scale = 3 })

-- 640x360 and 960x360. The inside of one.
define.sprite("base:bg4_ice_wall", { file = "sprites/stage4/bg_ice_wall.png", scale = 3 })
define.sprite("base:bg4_columns", { file = "sprites/stage4/bg_columns.png", scale = 3 })
