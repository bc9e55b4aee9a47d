-- Stage three: the warship Margrave, its escorts and its sky.

-- 34x22. A fighter.
define.sprite("base:cutter", { file = "sprites/stage3/cutter.png", frames = 3, fps = 18, scale = 3 })

-- 78x42. An escort. Its mortar's mouth is at (-25, -15).
define.sprite("base:corvette", { file = "sprites/stage3/corvette.png", frames = 3, fps = 12, scale = 3 })

-- 34x13. Points right.
define.sprite("base:torpedo", {
  file = "sprites/stage3/torpedo.png", frames = 3, fps = 18, pivot = { 21, 6.5 }, scale = 3,
})

-- 35x35. Where a shell will burst.
define.sprite("base:flak_mark", { file = "sprites/stage3/flak_mark.png", frames = 4, fps = 12, scale = 3 })

-- 76x72. An engine's bell. Its mouth is at (-31, 0).
define.sprite("base:engine", { file = "sprites/stage3/engine.png", frames = 2, fps = 8, scale = 3 })

-- 30x44 and 420x56. An engine's flame, idling and at full thrust. They trail left from the pivot.
define.sprite("base:pilot_flame", {
  file = "sprites/stage3/pilot_flame.png", frames = 3, fps = 18, pivot = { 30, 22 }, scale = 3,
})
define.sprite("base:plume", { file = "sprites/stage3/plume.png", frames = 3, fps = 20, pivot = { 420, 28 }, scale = 3 })

-- 52x32. A gunhouse. Its hinge is at (-2, -2), and its foot at (0, 16).
define.sprite("base:battery", { file = "sprites/stage3/battery.png", frames = 2, fps = 2, scale = 3 })

-- 52x18. Point right from the hinge; the muzzles are at (48, +-4). The frames are at rest, hot, and recoiled.
define.sprite("base:barrels", { file = "sprites/stage3/barrels.png", frames = 3, fps = 0, pivot = { 3, 9 }, scale = 3 })

-- 92x54. Hangs by its top. Its door, at (-18, 3), is shut in the first frame and open in the last.
define.sprite("base:hangar", { file = "sprites/stage3/hangar.png", frames = 4, fps = 0, scale = 3 })

-- 46x76. A mast. Its foot is at (0, 38).
define.sprite("base:radar", { file = "sprites/stage3/radar.png", frames = 6, fps = 6, scale = 3 })

-- 44x42. Shut in the first frame and open in the last. Its foot is at (0, 21).
define.sprite("base:silo", { file = "sprites/stage3/silo.png", frames = 4, fps = 0, scale = 3 })

-- 36x38. A sphere of fuel. Its foot is at (0, 19).
define.sprite("base:bunker", { file = "sprites/stage3/bunker.png", frames = 2, fps = 3, scale = 3 })

-- 68x60. A burning stump. Centre it on the hull's edge.
define.sprite("base:wreck", { file = "sprites/stage3/wreck.png", frames = 3, fps = 9, scale = 3 })

-- 20x20. A tumbling plate.
define.sprite("base:scrap", { file = "sprites/stage3/scrap.png", frames = 4, fps = 10, scale = 3 })

-- 200x170. The boss, whole and torn. Reactor (-14, 0); mouth of the recess (-76, 0); nozzles (98, 0) and (98, +-31).
define.sprite("base:citadel", { file = "sprites/stage3/citadel.png", frames = 2, fps = 4, scale = 3 })
define.sprite("base:citadel_broken", { file = "sprites/stage3/citadel_broken.png", frames = 2, fps = 7, scale = 3 })

-- 110x76. The conning tower. The pivot is in its windows, and its foot is at (20, 38).
define.sprite("base:bridge", { file = "sprites/stage3/bridge.png", frames = 2, fps = 3, pivot = { 40, 38 }, scale = 3 })

-- 46x46. The weak point, of radius 21.
define.sprite("base:reactor", { file = "sprites/stage3/reactor.png", frames = 6, fps = 12, scale = 3 })

-- 20x30. The upper leaf of the reactor's door.
define.sprite("base:reactor_door", { file = "sprites/stage3/door.png", scale = 3 })

-- 1408x384 each. The hull from stern to prow, with the pivot at the top left.
define.sprite("base:hull1", { file = "sprites/stage3/hull1.png", pivot = { 0, 0 }, scale = 3 })
define.sprite("base:hull2", { file = "sprites/stage3/hull2.png", pivot = { 0, 0 }, scale = 3 })
define.sprite("base:hull3", { file = "sprites/stage3/hull3.png", pivot = { 0, 0 }, scale = 3 })
define.sprite("base:hull4", { file = "sprites/stage3/hull4.png", pivot = { 0, 0 }, scale = 3 })

-- 16x16. Plating, then lattice.
define.sprite("base:tiles3", { file = "sprites/stage3/tiles.png", frames = 16, rows = 2, fps = 0, scale = 3 })

-- 150x130. Three superstructures on the far side. The pivot is at the foot.
define.sprite("base:far_tower", {
  file = "sprites/stage3/tower.png", frames = 3, fps = 0, pivot = { 75, 126 }, scale = 3,
})

-- The backgrounds, from far to near. All but the sky and the planet tile horizontally.
define.sprite("base:bg3_sky", { file = "sprites/stage3/bg_sky.png", scale = 3 })
define.sprite("base:bg3_planet", { file = "sprites/stage3/bg_planet.png", scale = 3 })
define.sprite("base:bg3_fleet", { file = "sprites/stage3/bg_fleet.png", scale = 3 })
define.sprite("base:bg3_clouds_far", { file = "sprites/stage3/bg_clouds_far.png", scale = 3 })
define.sprite("base:bg3_escorts", { file = "sprites/stage3/bg_escorts.png", scale = 3 })
define.sprite("base:bg3_clouds_near", { file = "sprites/stage3/bg_clouds_near.png", scale = 3 })
