local FRAMES = { beetle = 2, star = 6, rocket = 2, dust = 4, planet = 1, hills = 1 }
for name, frames in pairs(FRAMES) do
  define.sprite("mymod:" .. name, { file = "sprites/" .. name .. ".png", frames = frames, fps = 2 * frames, scale = 3 })
end
define.sprite("mymod:hero", { file = "sprites/hero.aseprite", scale = 3 })
define.sprite("mymod:tiles", { file = "sprites/tiles.png", frames = 16, rows = 3, scale = 3 })
for _, name in ipairs{ "jump", "star", "stomp", "hurt" } do
  define.sound("mymod:" .. name, { file = "sounds/" .. name .. ".wav", volume = 0.4 })
end
define.effect("mymod:dust", { particles = {
  { sprite = "mymod:dust", count = 6, speed = { 60, 200 }, spread = 170, damping = 5 },
} })
define.background("mymod:sky", { color = "#0c0c1c", layers = {
  { stars = 120, parallax = 0.02 },
  { sprite = "mymod:planet", x = 1250, y = 110, parallax = 0.04 },
  { sprite = "mymod:hills", y = 300, tile = true, parallax = { 0.15, 0.1 }, tint = "#8c8cb4" },
  { sprite = "mymod:hills", x = 400, y = 520, tile = true, parallax = { 0.35, 0.25 } },
} })
