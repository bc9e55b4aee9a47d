-- A bubble that takes the next hit.

define.pickup("base:shield", {
  sprite = "base:pickup_shield", label = "SHIELD",
  collect = function(ship)
    local health = ship:get("base:health")
    health.shields = math.max(health.shields, 1)
  end,
})
