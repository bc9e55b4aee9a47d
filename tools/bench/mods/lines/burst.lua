-- Every three seconds a bomb clears the bullets, leaves a spark for each, and shows its tick on the HUD.
define.bullet("lines:orb", { sprite = "base:orb", radius = 8 })
define.entity("lines:gun", { team = "enemy" })
define.entity("lines:spark", { shape = { circle = 3, color = "#80ffff" }, run = function(self)
  self:move{ vy = -40 }
  wait(2)
  self:destroy()
end })

define.game("lines:burst", { run = function()
  local gun = spawn("lines:gun", { x = 960, y = 540 })
  while true do
    for ring = 1, 60 do
      gun:fire("lines:orb", { count = 24, spread = 360, angle = ring * 4, speed = 120 })
      wait(0.05)
    end
    for _ = 1, world.clear_bullets() do
      spawn("lines:spark", { x = math.random(600, 1320), y = math.random(180, 900) })
    end
    hud.text("bomb", { text = world.tick, x = 20, y = 20 })
  end
end })
