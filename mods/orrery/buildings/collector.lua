local building = require("lib.building")
local geometry = require("lib.geometry")
local units = require("lib.units")

local YIELD = 2.2 -- energy a second
local STORM_BONUS = 3
local CLICK_MARGIN = 420 -- how far from a star's surface a click still means it
local HEIGHT = 150
local PLACES = 8 -- round one star

-- Collectors take evenly spaced places in one orbit, so that none is ever in another's way.
local function find_site(side, spec, at)
  local star = geometry.nearest(at, state.stars, function(candidate, distance)
    return distance < candidate.data.radius + CLICK_MARGIN
  end)
  if not star then
    return nil, "Put it close to a star."
  end
  local others = {}
  for _, other in ipairs(units.owned(side, spec.id)) do
    if other.data.host == star then
      others[#others + 1] = other
    end
  end
  local first_bearing = geometry.bearing(star, others[1] or at)
  local places = {}
  for i = 1, PLACES do
    places[i] = geometry.offset(star, first_bearing + 360 * i / PLACES, star.data.radius + HEIGHT)
    places[i].host = star
  end
  local site = geometry.nearest(at, places, function(place)
    return geometry.least_distance(place, others) > spec.radius
  end)
  if not site then
    return nil, "That star has all the collectors that fit."
  end
  return site
end

building.define("collector", {
  title = "Solar collector", label = "Collector",
  about = "Circles a star, and gathers energy: three times as much in a storm.",
  minerals = 60, energy = 0, seconds = 8,
  class = 111, health = 220, radius = 42,
  site = find_site,
  produce = function(self)
    local in_storm = (self.data.charged or 0) > world.time
    return 0, in_storm and YIELD * STORM_BONUS or YIELD
  end,
})
