-- The guns take turns to fire down the lines that they show. While it sits on the deck, the lower one is buried.

local battery = require("enemies.battery")
local field = require("lib.field")

local SALVOS = 3
local ARC = 35 -- how far a gun turns from straight ahead

return function(self)
  for i = 1, SALVOS do
    local barrels = self.data.guns[self.data.free and i % 2 + 1 or 1]
    battery.salvo(barrels, math.max(180 - ARC, math.min(field.bearing(barrels, field.random_ship()), 180 + ARC)))
  end
end
