-- It only marks the ships near it as `inspired`. lib.weapons and lib.units apply the bonus.

local ship = require("lib.ship")
local units = require("lib.units")

local AURA_RADIUS = 620
local LINGER = 1 -- seconds

ship.define("command", {
  title = "Command ship", label = "Command", about = "Slow. Ships in its ring deal 30% more damage, and take 25% less.",
  minerals = 320, energy = 320, seconds = 28, most = 2,
  class = 1, health = 1200, radius = 66, speed = 75, sight = 960,
  weapon = { shot = "lance", damage = 36, reload = 1.5, range = 500 },
  start = function(self)
    units.ring(self, AURA_RADIUS, "#ffd64848")
  end,
  work = function(self)
    local ends = world.time + LINGER
    local near = { at = self.position, radius = AURA_RADIUS }
    for _, other in ipairs(world.find{ team = self.team, with = "orrery:ship", near = near }) do
      if other ~= self then
        other.data.inspired = ends
      end
    end
  end,
})
