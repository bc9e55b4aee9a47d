-- The option `friendly_fire`. Bullets spare their own team, so each ship carries a target that is on another.

local damage = require("lib.damage")
local pilots = require("lib.pilots")

define.entity("base:flank", {
  team = "flank", role = "harmless",
  hitbox = { box = { 36, 12 } }, -- within the ship's own, so that enemy fire meets that first
  on_hit = function(self, hit)
    if hit.source.team == "player" and pilots.behind(hit.source) ~= pilots.behind(self) then
      damage.deal(self.parent, { amount = hit.damage, source = hit.source })
    end
  end,
})

on("base:launched", function(ship)
  if world.options.friendly_fire then
    ship:attach(spawn("base:flank"))
  end
end)
