-- A quarter of the swarm, in which each bullet is a volley of its own.

local swarm = require("swarm")

swarm.game("singles", {}, function()
  swarm.turrets(100, { count = 1 })
  swarm.ships()
end)
