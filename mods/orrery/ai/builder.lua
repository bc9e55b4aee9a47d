-- How the AI spends. It goes down a list of wants, and saves for the first that it cannot yet afford.

local building = require("lib.building")
local construction = require("lib.construction")
local geometry = require("lib.geometry")
local posts = require("lib.posts")
local shipyard = require("lib.shipyard")
local sides = require("lib.sides")
local units = require("lib.units")

local builder = {}

local MOST_SITES = 3 -- under construction at once
local POINTS_TO_TRY = 4 -- in each zone
local STATION_GAP = 2200 -- it builds no relay this near a station that it knows of, its own included
local RELAY_GAP = 2000 -- between its relays
local RELAY_FROM_STAR = 420
local RELAY_BEYOND_ASTEROID = 300
local RELAY_FROM_BODY = 320
local TURRET_FROM_RELAY = 160
local TURRET_COVER = 500 -- a relay with a turret this near needs no other
local RICH_MINERALS = 500 -- with more than this, it wants more yards

-- Zones around the home station: the least and most distance, and the degrees to each side of straight ahead.
-- Ahead is away from its star, and `turn` is added to that.
local ZONES = {
  first_yard = { near = 300, far = 520, arc = 110 },
  storage = { near = 1300, far = 1600, arc = 25, turn = 180 },
  later_yard = { near = 300, far = 620, arc = 120 },
  twin_turret = { near = 260, far = 480, arc = 80 },
  heavy_turret = { near = 200, far = 380, arc = 90 },
}

local function spec_of(name)
  return units.specs["orrery:" .. name]
end

local function count(side, name)
  return shipyard.count(side, "orrery:" .. name)
end

-- Returns the first of some points at which a building may go.
local function first_site(side, name, points)
  for _, point in ipairs(points) do
    if construction.find_site(side, spec_of(name), point) then
      return point
    end
  end
end

local function random_points(side, zone)
  local ahead = geometry.bearing(side.star, side.home) + (zone.turn or 0)
  local points = {}
  for i = 1, POINTS_TO_TRY do
    local bearing = ahead + math.random(-zone.arc, zone.arc)
    local distance = math.random(zone.near, zone.far)
    points[i] = geometry.offset(side.home, bearing, distance)
  end
  return points
end

local function known_stations(side)
  local stations = { side.home }
  for _, memory in pairs(side.mind.known) do
    if memory.kind == "orrery:station" then
      stations[#stations + 1] = memory
    end
  end
  return stations
end

-- Returns the nearest planet or asteroid in sight that is clear of its relays and of all stations.
local function unclaimed_body(side)
  local relays = units.owned(side, "orrery:relay")
  local stations = known_stations(side)
  local function is_unclaimed(body)
    local sort = body.data.sort
    if sort ~= "planet" and sort ~= "asteroid" then
      return false
    elseif not fog.sees(side.team, body.x, body.y) then
      return false
    end
    return geometry.least_distance(body, relays) > RELAY_GAP and geometry.least_distance(body, stations) > STATION_GAP
  end
  local body = geometry.nearest(side.home, state.bodies, is_unclaimed)
  return body
end

-- A relay goes near a planet's star, or beyond an asteroid from the black hole. Failing that, it goes beside the body.
local function relay_site(side)
  local body = unclaimed_body(side)
  if not body then
    return nil
  end
  local preferred
  local star = body.data.sort == "planet" and geometry.nearest(body, state.stars)
  if star then
    preferred = geometry.offset(star, geometry.bearing(star, body), RELAY_FROM_STAR)
  else
    preferred = geometry.offset(body, geometry.bearing(state.black_hole, body), RELAY_BEYOND_ASTEROID)
  end
  local fallback = geometry.offset(body, math.random(360), RELAY_FROM_BODY)
  return first_site(side, "relay", { preferred, fallback })
end

-- A light turret goes beside the first relay that has none.
local function turret_site(side)
  for _, relay in ipairs(building.having(side.team, "holds")) do
    local near = { x = relay.x, y = relay.y, radius = TURRET_COVER }
    local turrets = world.find{ team = side.team, kind = "orrery:light_turret", near = near }
    if #turrets == 0 then
      local point = geometry.offset(relay, math.random(360), TURRET_FROM_RELAY)
      return first_site(side, "light_turret", { point })
    end
  end
end

-- A want has the `name` of a unit, and how many of it are `wanted` by now, which may be a fraction.
local function wants_another(side, want)
  return count(side, want.name) + 1 <= want.wanted
end

-- The most urgent comes first. Each has either the `points` to try, or a function that finds its site.
local function building_wants(side, minutes)
  local caution = side.mind.caution
  local most_collectors = side.energy < side.capacity / 2 and 12 or 3
  local most_yards = side.minerals > RICH_MINERALS and 4 or 2
  local twin_turrets = math.min(caution * minutes / 3.5, 3)
  local heavy_turrets = math.min(caution * (minutes - 4) / 3, 2)
  return {
    { name = "yard", wanted = 1, points = random_points(side, ZONES.first_yard) },
    { name = "collector", wanted = math.min(1 + minutes * 1.5, most_collectors), points = state.stars },
    { name = "mine", wanted = 4 + minutes * 2, points = state.bodies },
    { name = "storage", wanted = math.min(minutes / 1.5, 1), points = random_points(side, ZONES.storage) },
    { name = "relay", wanted = math.min(minutes / 1.6, 3), find_site = relay_site },
    { name = "yard", wanted = math.min(1 + minutes / 3.5, most_yards), points = random_points(side, ZONES.later_yard) },
    { name = "light_turret", wanted = minutes / 2.5, find_site = turret_site },
    { name = "twin_turret", wanted = twin_turrets, points = random_points(side, ZONES.twin_turret) },
    { name = "heavy_turret", wanted = heavy_turrets, points = random_points(side, ZONES.heavy_turret) },
  }
end

local function site_for(side, want)
  if want.find_site then
    return want.find_site(side)
  end
  return first_site(side, want.name, want.points)
end

-- Returns the spec of the next building, and where it goes.
local function next_building(side, minutes)
  for _, want in ipairs(building_wants(side, minutes)) do
    local site = wants_another(side, want) and site_for(side, want)
    if site then
      return spec_of(want.name), site
    end
  end
end

-- The most urgent comes first.
local function ship_wants(side, minutes)
  local cruisers = count(side, "cruiser")
  local wanted_cruisers = 0
  if minutes > 3 then
    wanted_cruisers = (count(side, "corvette") - count(side, "carrier")) * side.mind.heavy
  end
  return {
    { name = "scout", wanted = minutes < 1 and 1 or 2 },
    { name = "corvette", wanted = math.min(minutes * 1.5, 5) },
    { name = "hauler", wanted = 1.5 * count(side, "relay") + 0.5 },
    { name = "miner", wanted = math.min(posts.CREW_SIZE * count(side, "mine"), 3 + minutes * 4, 24) },
    { name = "mender", wanted = math.min(minutes / 2, posts.CREW_SIZE) },
    { name = "command", wanted = math.min(cruisers / 3, 1) },
    { name = "carrier", wanted = cruisers / 3 },
    { name = "cruiser", wanted = wanted_cruisers },
  }
end

local function next_ship(side, minutes)
  for _, want in ipairs(ship_wants(side, minutes)) do
    if wants_another(side, want) then
      return spec_of(want.name)
    end
  end
  return spec_of("corvette")
end

---Queues the building and the ship that a side most wants, if it can pay.
---@param side table
function builder.spend(side)
  local minutes = world.time / 60
  if #side.sites < MOST_SITES then
    local spec, site = next_building(side, minutes)
    if spec and sides.cannot_afford(side, spec) then
      return -- it saves up, and buys no ship either
    elseif spec then
      construction.begin(side, spec, site)
    end
  end
  if #side.jobs <= count(side, "yard") then
    shipyard.enqueue(side, next_ship(side, minutes))
  end
end

return builder
