-- Where buildings may go, and the queue of sites. Each space station adds a crew.

local building = require("lib.building")
local geometry = require("lib.geometry")
local sides = require("lib.sides")
local units = require("lib.units")

local construction = {}

local STEP_SECONDS = 0.5
local MOST_SITES = 8
local MOST_BUILDINGS = 80
local FIRST_HEALTH = 0.15 -- the share of its health that a new site has
local BUILDING_GAP = 15
local CAPTURE_HEIGHT = 170 -- what is built so near a planet's surface goes into orbit round it
local ORBIT_SPEED = 14

local function plain_site(side, spec, at)
  for _, body in ipairs(state.bodies) do
    local height = geometry.distance(body, at) - body.data.radius
    if body.data.sort == "star" and height < spec.radius then
      return nil, "Nothing can be built on a star."
    elseif body.data.sort == "planet" and height < CAPTURE_HEIGHT and spec.radius < body.data.radius then
      at = geometry.offset(body, geometry.bearing(body, at), body.data.radius + math.max(height, spec.radius))
      at.host = body
      break
    end
  end
  local buildings = world.find{ team = side.team, with = "orrery:building" }
  local crowded = geometry.nearest(at, buildings, function(other, distance)
    return other.data.host == at.host and distance < spec.radius + units.specs[other.kind].radius + BUILDING_GAP
  end)
  if crowded then
    return nil, "Another building is in the way."
  end
  return at
end

local function is_in_reach(side, spec, at)
  local depots = building.having(side.team, spec.needs or "reach")
  return geometry.nearest(at, depots, building.reaches) ~= nil
end

---Returns where a building that is asked for at a point would go, and the `host` that it would circle.
---If it cannot go there, it returns nil, and why not.
---@param side table
---@param spec table
---@param at Spot
---@return table?, string?
function construction.find_site(side, spec, at)
  if not fog.sees(side.team, at.x, at.y) then
    return nil, "You can build only where you can see."
  elseif not spec.pioneer and not is_in_reach(side, spec, at) then
    if spec.needs then
      return nil, "That must be within a space station's ring."
    end
    return nil, "That is outside your rings. Build a relay there first."
  elseif spec.crews and state.flaring then
    return nil, "No station can be built while the stars flare."
  end
  local choose = spec.site or plain_site
  return choose(side, spec, { x = at.x, y = at.y })
end

---Puts a building at a site from `find_site`, at no cost.
---@param side table
---@param spec table
---@param site table
---@param data? table
---@return Entity
function construction.place(side, spec, site, data)
  local placed = spawn(spec.id, { x = site.x, y = site.y, team = side.team, data = data })
  if site.host then
    placed.data.host = site.host
    local period = 2 * math.pi * geometry.distance(site, site.host) / ORBIT_SPEED
    placed:move{ orbit = { around = site.host, period = period } }
  end
  return placed
end

---Pays for a building and queues its site; or returns nil, and why not.
---@param side table
---@param spec table
---@param at Spot
---@return Entity?, string?
function construction.begin(side, spec, at)
  if #side.sites >= MOST_SITES then
    return nil, "Your crews have enough to do."
  elseif #world.find{ team = side.team, with = "orrery:building" } >= MOST_BUILDINGS then
    return nil, "You have all the buildings that you can run."
  end
  local site, why = construction.find_site(side, spec, at)
  why = why or sides.cannot_afford(side, spec)
  if why or not site then
    return nil, why
  end
  sides.credit(side, -spec.minerals, -spec.energy)
  local placed = construction.place(side, spec, site, { progress = 0, health = spec.health * FIRST_HEALTH })
  table.insert(side.sites, placed)
  return placed
end

---Takes a site away, and gives its price back.
---@param side table
---@param site Entity
function construction.cancel(side, site)
  local spec = units.specs[site.kind]
  sides.credit(side, spec.minerals, spec.energy)
  site:destroy()
end

local function work(side, site)
  local spec = units.specs[site.kind]
  site.data.progress = site.data.progress + STEP_SECONDS / spec.seconds
  units.heal(site, spec.health * (1 - FIRST_HEALTH) * STEP_SECONDS / spec.seconds + 0.01)
  if site.data.progress >= 0.999 then
    site.data.progress = nil
    fx.play("orrery:ready", { on = site })
    sides.tell(side, spec.title .. " built.", "orrery:built")
    emit("orrery:built", site)
  end
end

-- Each crew works on one site, from the front of the queue. Sites that are finished or destroyed leave it.
local function work_queue(side)
  local crews = 0
  if side.sites[1] then
    crews = 1 + #building.having(side.team, "crews")
  end
  local unfinished = {}
  for _, site in ipairs(side.sites) do
    if site.alive and crews > 0 then
      crews = crews - 1
      work(side, site)
    end
    if site.alive and site.data.progress then
      unfinished[#unfinished + 1] = site
    end
  end
  side.sites = unfinished
end

define.system("orrery:construction", {
  every = STEP_SECONDS,
  run = function()
    for _, side in ipairs(sides.standing()) do
      work_queue(side)
    end
  end,
})

return construction
