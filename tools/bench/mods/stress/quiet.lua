-- After the first tick no script of this mod runs: bullets fly, hit and expire, entities move and tasks sleep.

local swarm = require("swarm")

define.bullet("stress:drifter", { sprite = "base:orb", radius = 6, life = 60 })

define.entity("stress:sleeper", {
  sprite = "base:drone",
  hitbox = { circle = 8 },
  run = function(self)
    self:move{ wave = { amplitude = 100, period = 4, phase = self.x } }
    if self.team == "enemy" then
      self:fire("stress:drifter", { count = 32, spread = 360, speed = 10 + self.y / 20, turn = self.x % 2 })
    end
    wait(3600)
  end,
})

swarm.game("quiet", {}, function()
  for i = 0, 399 do
    spawn("stress:sleeper", { team = "enemy", x = 1100 + (i * 37) % 750, y = 140 + (i * 53) % 800 })
  end
  for i = 1, 4 do
    spawn("stress:sleeper", { team = "player", x = 300, y = 216 * i })
  end
end)
