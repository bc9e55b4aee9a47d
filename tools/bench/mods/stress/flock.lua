-- A thousand chasers, each with an orbiter, after four ships.

local swarm = require("swarm")

define.entity("stress:bird", { sprite = "base:drone", team = "enemy", hitbox = { circle = 6 } })

swarm.game("flock", {}, function()
  swarm.ships()
  for i = 0, 999 do
    local chaser = spawn("stress:bird", { x = 400 + (i * 37) % 1400, y = 140 + (i * 53) % 800 })
    chaser:move{ chase = { target = "player", speed = 100 + i % 200, turn = 40 } }
    spawn("stress:bird"):move{ orbit = { around = chaser, radius = 30, period = 2, phase = i } }
  end
end)
