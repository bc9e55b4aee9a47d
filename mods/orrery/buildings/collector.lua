local building = require("lib.building")
local plane = require("lib.plane")
local units = require("lib.units")

local YIELD = 2.2 -- energy a second
local STORM_BONUS = 3
local AIM = 420 -- how far from a star's surface a click still means it
local HEIGHT = 150
local PLACES = 8 -- round one star

building.define("collector", {
  title = "Solar collector", label = "Collector", about = "Circles a star, and gathers energy: three times as much in a storm.",
  minerals = 60, energy = 0, seconds = 8,
  class = 111, health = 220, radius = 42,
  -- They take even places in one orbit, so that none is ever in another's way.
  site = function(side, spec, at)
    local star = plane.nearest(at, state.stars, function(star, distance) return distance < star.data.radius + AIM end)
    if not star then
      return nil, "Put it close to a star."
    end
    local others, places = {}, {}
    for _, other in ipairs(units.owned(side, spec.id)) do
      others[#others + 1] = other.data.host == star and other or nil
    end
    for i = 1, PLACES do
      places[i] = plane.offset(star, plane.bearing(star, others[1] or at) + 360 * i / PLACES, star.data.radius + HEIGHT)
      places[i].host = star
    end
    local site = plane.nearest(at, places, function(place) return select(2, plane.nearest(place, others)) > spec.radius end)
    return site, not site and "That star has all the collectors that fit." or nil
  end,
  produce = function(self)
    return 0, YIELD * ((self.data.charged or 0) > world.time and STORM_BONUS or 1)
  end,
})
