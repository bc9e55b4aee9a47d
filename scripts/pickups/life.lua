-- One more ship. It goes to a teammate who has none, if there is one, and brings them back.

local pilots = require("lib.pilots")

define.pickup("base:life", {
  sprite = "base:pickup_life", label = "EXTRA SHIP", sound = "base:extra_life",
  collect = function(ship)
    local lucky = pilots.behind(ship)
    for _, player in ipairs(world.players()) do
      if pilots.of(player).lives == 0 and not player.entity then
        lucky = player
        break
      end
    end
    if lucky then
      pilots.of(lucky).lives = pilots.of(lucky).lives + 1
    end
  end,
})
