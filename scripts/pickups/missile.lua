-- One more homing missile in each salvo. See weapons/missile.lua.

local MOST = 2

define.pickup("base:missile", {
  sprite = "base:pickup_missile", label = "MISSILE",
  collect = function(ship)
    local rack = ship:add("base:missile_rack")
    rack.count = math.min(rack.count + 1, MOST)
  end,
})
