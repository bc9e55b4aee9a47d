-- The guns take turns to fire down the lines that they show. While it sits on the deck, the lower one is buried.

local battery = require("enemies.battery")
local field = require("lib.field")

local SALVOS = 3
local ARC = 35 -- how far a gun turns from straight ahead

return function(self)
  for i = 1, SALVOS do
    local gun = self.data.free and i % 2 + 1 or 1
    local barrels = self.data.guns[gun]
    battery.salvo(barrels, field.leftward_bearing(barrels, field.random_ship(), ARC))
  end
end
