-- Orrery: real-time strategy among worlds that never stand still. docs/orrery.md has the rules.

require("art")
require("audio")
require("effects")

-- In the order of the sidebar.
require("buildings.mine")
require("buildings.collector")
require("buildings.yard")
require("buildings.storage")
require("buildings.relay")
require("buildings.light_turret")
require("buildings.twin_turret")
require("buildings.heavy_turret")
require("buildings.station")

require("ships.scout")
require("ships.corvette")
require("ships.cruiser")
require("ships.carrier")
require("ships.command")
require("ships.hauler")
require("ships.miner")
require("ships.mender")
require("ships.fighter")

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
