-- Stage six's enemies, bullets, boss, terrain and backgrounds, and the ending's.

-- 16x16. Counting from 0, rows 0-3 are carved stone, 4-5 fluted column and 6-7 lit glyphs.
define.sprite("base:tiles6", { file = "sprites/stage6/tiles.png", frames = 16, rows = 8, fps = 0, scale = 3 })

-- 28x52. A statue. Its foot is at (0, 26).
define.sprite("base:prop_idol", { file = "sprites/stage6/prop_idol.png", frames = 2, fps = 2, scale = 3 })

-- 12x7. Bullets, in pink and in gold. They point right.
define.sprite("base:petal", { file = "sprites/stage6/petal.png", scale = 3 })
define.sprite("base:petal_gold", { file = "sprites/stage6/petal_gold.png", scale = 3 })

-- 13x13 and 12x12. Round bullets.
define.sprite("base:star", { file = "sprites/stage6/star.png", frames = 4, fps = 16, scale = 3 })
define.sprite("base:pearl", { file = "sprites/stage6/pearl.png", frames = 4, fps = 12, scale = 3 })

-- 36x28. A lantern on wings.
define.sprite("base:votive", { file = "sprites/stage6/votive.png", frames = 4, fps = 12, scale = 3 })

-- 44x44.
define.sprite("base:moth", { file = "sprites/stage6/moth.png", frames = 6, fps = 18, scale = 3 })

-- 48x48. A wheel of sickles.
define.sprite("base:spindle", { file = "sprites/stage6/spindle.png", frames = 6, fps = 24, scale = 3 })

-- 40x52. Its ring is at (0, -21).
define.sprite("base:censer", { file = "sprites/stage6/censer.png", frames = 4, fps = 8, scale = 3 })

-- 10x300.
define.sprite("base:censer_chain", { file = "sprites/stage6/chain.png", scale = 3 })

-- 60x56.
define.sprite("base:bell", { file = "sprites/stage6/bell.png", frames = 8, fps = 8, scale = 3 })

-- 34x34. Its brim is at (0, -8), and its foot at (0, 17).
define.sprite("base:chalice", { file = "sprites/stage6/chalice.png", frames = 4, fps = 8, scale = 3 })

-- 64x68. With its shield shut, and open. The muzzle is at (-20, 0).
define.sprite("base:verger", { file = "sprites/stage6/verger.png", frames = 4, fps = 8, scale = 3 })
define.sprite("base:verger_open", { file = "sprites/stage6/verger_open.png", frames = 4, fps = 14, scale = 3 })

-- 124x124. A round window.
define.sprite("base:rose", { file = "sprites/stage6/rose.png", frames = 8, fps = 12, scale = 3 })

-- 200x204. Asleep, then awake. The horns are at (-50, -80) and (-50, 80), and the eye at (30, -19).
define.sprite("base:lamplighter_crescent", {
  file = "sprites/stage6/boss_crescent.png", frames = 2, fps = 0, scale = 3,
})

-- 248x248. It turns behind the crescent.
define.sprite("base:lamplighter_wheel", { file = "sprites/stage6/boss_wheel.png", frames = 6, fps = 10, scale = 3 })

-- 44x44. The weak point.
define.sprite("base:lamplighter_lamp", { file = "sprites/stage6/boss_lamp.png", frames = 6, fps = 12, scale = 3 })

-- 26x26. A muzzle.
define.sprite("base:lamplighter_jewel", { file = "sprites/stage6/boss_jewel.png", frames = 4, fps = 10, scale = 3 })

-- 100x200. The lamp goes in the middle.
define.sprite("base:lamplighter_seraph", { file = "sprites/stage6/boss_seraph.png", frames = 4, fps = 8, scale = 3 })

-- 252x252. Pairs of wings.
define.sprite("base:lamplighter_wings_high", {
  file = "sprites/stage6/boss_wings_high.png", frames = 4, rows = 2, fps = 9, scale = 3,
})
define.sprite("base:lamplighter_wings_wide", {
  file = "sprites/stage6/boss_wings_wide.png", frames = 4, rows = 2, fps = 9, scale = 3,
})
define.sprite("base:lamplighter_wings_low", {
  file = "sprites/stage6/boss_wings_low.png", frames = 4, rows = 2, fps = 9, scale = 3,
})

-- 112x112, 240x240 and 184x184. The black sun, the fire behind it, and the hoops around it.
define.sprite("base:lamplighter_eclipse", { file = "sprites/stage6/boss_eclipse.png", frames = 6, fps = 10, scale = 3 })
define.sprite("base:lamplighter_corona", { file = "sprites/stage6/boss_corona.png", frames = 8, fps = 14, scale = 3 })
define.sprite("base:lamplighter_hoops", {
  file = "sprites/stage6/boss_hoops.png", frames = 8, rows = 2, fps = 12, scale = 3,
})

-- 30x30. A small moon.
define.sprite("base:lamplighter_moon", { file = "sprites/stage6/boss_phases.png", frames = 8, fps = 5, scale = 3 })

-- 200x150. The light, set free. It faces right.
define.sprite("base:firebird", { file = "sprites/stage6/firebird.png", frames = 8, fps = 10, scale = 3 })

-- 300x300. The moon, cracked open at (68, -16).
define.sprite("base:bg6_moon", { file = "sprites/stage6/bg_moon.png", scale = 3 })

-- 640x360. The light in its rings.
define.sprite("base:bg6_cage", { file = "sprites/stage6/bg_cage.png", frames = 6, fps = 6, scale = 3 })

-- 360 high. These tile horizontally: first the way down, then the nave, then the core.
define.sprite("base:bg6_haze", { file = "sprites/stage6/bg_haze.png", scale = 3 })
define.sprite("base:bg6_gears", { file = "sprites/stage6/bg_gears.png", frames = 4, fps = 4, scale = 3 })
define.sprite("base:bg6_viaduct", { file = "sprites/stage6/bg_viaduct.png", scale = 3 })
define.sprite("base:bg6_chains", { file = "sprites/stage6/bg_chains.png", scale = 3 })
define.sprite("base:bg6_nave", { file = "sprites/stage6/bg_nave.png", scale = 3 })
define.sprite("base:bg6_pillars", { file = "sprites/stage6/bg_pillars.png", scale = 3 })
define.sprite("base:bg6_far_spires", { file = "sprites/stage6/bg_far_spires.png", scale = 3 })
define.sprite("base:bg6_near_spires", { file = "sprites/stage6/bg_near_spires.png", scale = 3 })
