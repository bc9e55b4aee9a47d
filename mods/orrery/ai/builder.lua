-- How the AI spends. It goes down a list of wants, and saves for the first that it cannot yet afford.

local building = require("lib.building")
local construction = require("lib.construction")
local plane = require("lib.plane")
local posts = require("lib.posts")
local shipyard = require("lib.shipyard")
local sides = require("lib.sides")
local units = require("lib.units")

local builder = {}

local MOST_SITES = 3
local ENEMY_GROUND = 2200 -- it builds no relay so near a station that it knows of
local RELAY_GAP = 2000

local function spec_of(name)
  return units.specs["orrery:" .. name]
end

local function count(side, name)
  return shipyard.count(side, "orrery:" .. name)
end

local function first_site(side, name, points)
  for _, point in ipairs(points) do
    if construction.survey(side, spec_of(name), point) then
      return point
    end
  end
end

-- Returns a few points before the home station, or with a turn of 180, behind it.
local function around_home(side, near, far, arc, turn)
  local points, ahead = {}, plane.bearing(side.star, side.home) + (turn or 0)
  for i = 1, 4 do
    points[i] = plane.offset(side.home, ahead + math.random(-arc, arc), math.random(near, far))
  end
  return points
end

local function relay_site(side)
  local depots, stations = units.owned(side, "orrery:relay"), { side.home }
  for _, memory in pairs(side.mind.known) do
    stations[#stations + 1] = memory.kind == "orrery:station" and memory or nil
  end
  local body = plane.nearest(side.home, state.bodies, function(body)
    return (body.data.sort == "planet" or body.data.sort == "asteroid") and fog.sees(side.team, body.x, body.y)
      and select(2, plane.nearest(body, depots)) > RELAY_GAP and select(2, plane.nearest(body, stations)) > ENEMY_GROUND
  end)
  if not body then
    return nil
  end
  local star = body.data.sort == "planet" and plane.nearest(body, state.stars)
  return first_site(side, "relay", {
    star and plane.offset(star, plane.bearing(star, body), 420) or plane.offset(body, plane.bearing(state.black_hole, body), 300),
    plane.offset(body, math.random(360), 320),
  })
end

local function outpost_site(side)
  for _, relay in ipairs(building.having(side.team, "holds")) do
    if #world.find{ team = side.team, kind = "orrery:light_turret", near = { x = relay.x, y = relay.y, radius = 500 } } < 1 then
      return first_site(side, "light_turret", { plane.offset(relay, math.random(360), 160) })
    end
  end
end

-- Returns the name of the next building, and where it goes.
local function next_building(side, minutes)
  local caution = side.mind.caution
  local wants = {
    { "yard", 1, around_home(side, 300, 520, 110) },
    { "collector", math.min(1 + minutes * 1.5, side.energy < side.capacity / 2 and 12 or 3), state.stars },
    { "mine", 4 + minutes * 2, state.bodies },
    { "storage", math.min(minutes / 1.5, 1), around_home(side, 1300, 1600, 25, 180) },
    { "relay", math.min(minutes / 1.6, 3), relay_site },
    { "yard", math.min(1 + minutes / 3.5, side.minerals > 500 and 4 or 2), around_home(side, 300, 620, 120) },
    { "light_turret", minutes / 2.5, outpost_site },
    { "twin_turret", math.min(caution * minutes / 3.5, 3), around_home(side, 260, 480, 80) },
    { "heavy_turret", math.min(caution * (minutes - 4) / 3, 2), around_home(side, 200, 380, 90) },
  }
  for _, want in ipairs(wants) do
    local name, where = want[1], want[3]
    if count(side, name) + 1 <= want[2] then
      local site = type(where) == "function" and where(side) or type(where) == "table" and first_site(side, name, where)
      if site then
        return name, site
      end
    end
  end
end

local function next_ship(side, minutes)
  local corvettes, cruisers, carriers = count(side, "corvette"), count(side, "cruiser"), count(side, "carrier")
  local wants = {
    { "scout", minutes < 1 and 1 or 2 },
    { "corvette", math.min(minutes * 1.5, 5) },
    { "hauler", 1.5 * count(side, "relay") + 0.5 },
    { "miner", math.min(posts.FLEET * count(side, "mine"), 3 + minutes * 4, 24) },
    { "mender", math.min(minutes / 2, posts.FLEET) },
    { "command", math.min(cruisers / 3, 1) },
    { "carrier", cruisers / 3 },
    { "cruiser", minutes > 3 and (corvettes - carriers) * side.mind.heavy or 0 },
  }
  for _, want in ipairs(wants) do
    if count(side, want[1]) + 1 <= want[2] then
      return want[1]
    end
  end
  return "corvette"
end

---Queues the building and the ship that a side most wants, if it can pay.
---@param side table
function builder.spend(side)
  local minutes = world.time / 60
  if #side.sites < MOST_SITES then
    local name, site = next_building(side, minutes)
    if name and sides.lack(side, spec_of(name)) then
      return
    elseif name then
      construction.begin(side, spec_of(name), site)
    end
  end
  if #side.jobs <= count(side, "yard") then
    shipyard.enqueue(side, spec_of(next_ship(side, minutes)))
  end
end

return builder
