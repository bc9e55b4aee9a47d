-- The status bar and markers.

-- 15x8. A frame for each player, in order.
define.sprite("base:icon_life", { file = "sprites/hud/icon_life.png", frames = 4, fps = 0, scale = 3 })

-- 22x20. A flashing hazard sign.
define.sprite("base:warning", { file = "sprites/hud/warning.png", frames = 2, fps = 6, scale = 3 })

-- 32x20. The sign of an attack from behind.
define.sprite("base:chevrons", { file = "sprites/hud/chevrons.png", frames = 3, fps = 12, scale = 3 })

-- 640x16. Four bays, each 160 wide. Within a bay, x 5-155 and y 3-14 are plain.
define.sprite("base:hud_bar", { file = "sprites/hud/hud_bar.png", scale = 3 })
