-- The swarm, whose targets appear, die and teleport all the time.

local swarm = require("swarm")

define.entity("stress:decoy", {
  sprite = "base:ship",
  team = "player",
  hitbox = { circle = 8 },
  run = function(self)
    wait(0.5)
    self:destroy()
  end,
  on_hit = swarm.count_hit,
})

swarm.game("churn", {}, function()
  swarm.turrets(400, {})
  local ships = swarm.ships()
  for turn = 1, math.huge do
    spawn("stress:decoy", { x = math.random(100, 700), y = math.random(100, 980) })
    wait(0.05)
    ships[1 + turn % 4].x = math.random(100, 700)
    wait(0.05)
  end
end)
