-- The players' ships, which face right.

-- 52x26. Sky blue. The body is 32x20; the nose is at (16, 0) and the exhaust at (-16, 0).
define.sprite("base:ship", { file = "sprites/ship/ship.png", frames = 3, rows = 5, fps = 20, lean = 300, scale = 3 })

-- 52x26. Orange. The body is 32x20; the nose is at (16, 0) and the exhaust at (-16, 0).
define.sprite("base:ship2", { file = "sprites/ship/ship2.png", frames = 3, rows = 5, fps = 20, lean = 300, scale = 3 })

-- 52x26. Bluish green. The body is 32x20; the nose is at (16, 0) and the exhaust at (-16, 0).
define.sprite("base:ship3", { file = "sprites/ship/ship3.png", frames = 3, rows = 5, fps = 20, lean = 300, scale = 3 })

-- 52x26. Reddish purple. The body is 32x20; the nose is at (16, 0) and the exhaust at (-16, 0).
define.sprite("base:ship4", { file = "sprites/ship/ship4.png", frames = 3, rows = 5, fps = 20, lean = 300, scale = 3 })

-- 48x36. A bubble to centre on the ship.
define.sprite("base:shield", { file = "sprites/ship/shield.png", frames = 4, fps = 12, scale = 3 })

-- 25x25. Light gathering at the nose. Scale it up as the charge grows.
define.sprite("base:charge", { file = "sprites/ship/charge.png", frames = 6, fps = 18, scale = 3 })

-- 34x34. The Moonlet, at each level.
define.sprite("base:moonlet1", { file = "sprites/ship/moonlet1.png", frames = 6, fps = 14, scale = 3 })
define.sprite("base:moonlet2", { file = "sprites/ship/moonlet2.png", frames = 6, fps = 14, scale = 3 })
define.sprite("base:moonlet3", { file = "sprites/ship/moonlet3.png", frames = 6, fps = 14, scale = 3 })

-- 16x16. An orbiting guard.
define.sprite("base:guard", { file = "sprites/ship/guard.png", frames = 4, fps = 12, scale = 3 })

-- 26x24. What a fallen pilot waits in.
define.sprite("base:lifepod", { file = "sprites/ship/lifepod.png", frames = 4, fps = 6, scale = 3 })

-- 16x8. A ship's hitbox.
define.sprite("base:focus", { file = "sprites/ship/focus.png", frames = 2, fps = 8, scale = 3 })
