-- A faster engine.

local ships = require("lib.ships")

define.pickup("base:speed", { sprite = "base:pickup_speed", label = "SPEED", collect = ships.speed_up })
