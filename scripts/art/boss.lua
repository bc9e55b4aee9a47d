-- The Harbourmaster, stage one's boss. Draw the thrusters, then the hull, eye and shutter, then cannons and arms.

-- 160x192. Eye socket (-40, 0); shoulders (-4, +-62); cannon mounts (-48, +-44); nozzles (78, +-34).
define.sprite("base:boss1_hull", { file = "sprites/boss1/hull.png", frames = 2, fps = 3, scale = 3 })

-- 160x192. The torn hull for the last phase, with the same mounts.
define.sprite("base:boss1_hull_broken", { file = "sprites/boss1/hull_broken.png", frames = 2, fps = 6, scale = 3 })

-- 34x34. The weak point, of radius 16.
define.sprite("base:boss1_eye", { file = "sprites/boss1/eye.png", frames = 4, fps = 8, scale = 3 })

-- 40x40. Centre it on the eye. The first frame is shut and the last is open.
define.sprite("base:boss1_shutter", { file = "sprites/boss1/shutter.png", frames = 5, fps = 0, scale = 3 })

-- 20x20. A ball of radius 9. An arm is a chain of them, about 13 apart.
define.sprite("base:boss1_joint", { file = "sprites/boss1/joint.png", scale = 3 })

-- 56x48. Points right from the wrist; the grip is at (30, 0). The first frame is shut and the last is open.
define.sprite("base:boss1_claw", { file = "sprites/boss1/claw.png", frames = 3, fps = 0, pivot = { 9, 24 }, scale = 3 })

-- 44x22. Points right from the hinge; the muzzle is at (33, 0). The frames are idle, then glowing.
define.sprite("base:boss1_cannon", {
  file = "sprites/boss1/cannon.png", frames = 2, fps = 0, pivot = { 10, 11 }, scale = 3,
})

-- 44x24. A flame that trails right. The pivot is its root: put it on a nozzle.
define.sprite("base:boss1_thruster", {
  file = "sprites/boss1/thruster.png", frames = 3, fps = 18, pivot = { 0, 12 }, scale = 3,
})
