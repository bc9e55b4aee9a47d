-- Orrery: real-time strategy among worlds that never stand still. docs/orrery.md has the rules.

require("art")
require("audio")
require("effects")

-- In the order of the sidebar.
for name in ("mine collector yard storage relay light_turret twin_turret heavy_turret station"):gmatch("%S+") do
  require("buildings." .. name)
end
for name in ("scout corvette cruiser carrier command hauler miner mender fighter"):gmatch("%S+") do
  require("ships." .. name)
end

require("sky.black_hole")
require("sky.storms")
require("sky.meteors")
require("sky.flare")

require("rules.economy")
require("rules.orders")
require("rules.seats")
require("rules.victory")
require("ai")
require("ui")
require("game")
