for name, frames in pairs{ rover = 2, gun = 1, mite = 4, pod = 4, lamp = 4, bolt = 1, orb = 2, spark = 4 } do
  define.sprite("mymod:" .. name, { file = "sprites/" .. name .. ".png", frames = frames, scale = 3 })
end
define.sprite("mymod:tiles", { file = "sprites/tiles.png", frames = 16, rows = 2, scale = 3 })

for name, volume in pairs{ shot = 0.15, burst = 0.35, hurt = 0.5, wave = 0.4 } do
  define.sound("mymod:" .. name, { file = "sounds/" .. name .. ".wav", volume = volume })
end

define.effect("mymod:muzzle", { sound = "mymod:shot", particles = { { sprite = "mymod:spark", life = 0.06 } } })
define.effect("mymod:burst", { sound = "mymod:burst", shake = 3, particles = {
  { sprite = "mymod:spark", count = 14, speed = { 120, 520 }, damping = 5, tint = "#ff8840" },
} })
