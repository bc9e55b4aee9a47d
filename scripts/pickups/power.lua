-- One more level for whatever weapon the ship has.

local weapons = require("lib.weapons")

define.pickup("base:power", { sprite = "base:pickup_power", label = "POWER", collect = weapons.power_up })
