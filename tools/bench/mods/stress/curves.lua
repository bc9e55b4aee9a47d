-- The swarm, with volleys that accelerate and turn.

local swarm = require("swarm")

swarm.game("curves", { accel = 40, turn = 20 }, function(options)
  swarm.turrets(400, options)
  swarm.ships()
end)
