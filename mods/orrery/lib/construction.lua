-- Where buildings may go, and the queue of sites. Each space station adds a crew.

local building = require("lib.building")
local plane = require("lib.plane")
local sides = require("lib.sides")
local units = require("lib.units")

local construction = {}

local STEP = 0.5
local MOST_SITES = 8
local MOST_BUILDINGS = 80
local FIRST_HEALTH = 0.15 -- of a new site
local ELBOW_ROOM = 15
local CAPTURE = 170 -- what is built so near a planet's surface goes into orbit round it
local ORBIT_SPEED = 14

local function plain_site(side, spec, at)
  for _, body in ipairs(state.bodies) do
    local height = plane.distance(body, at) - body.data.radius
    if body.data.sort == "star" and height < spec.radius then
      return nil, "Nothing can be built on a star."
    elseif body.data.sort == "planet" and height < CAPTURE and spec.radius < body.data.radius then
      at = plane.offset(body, plane.bearing(body, at), body.data.radius + math.max(height, spec.radius))
      at.host = body
      break
    end
  end
  local crowded = plane.nearest(at, world.find{ team = side.team, with = "orrery:building" }, function(other, distance)
    return other.data.host == at.host and distance < spec.radius + units.specs[other.kind].radius + ELBOW_ROOM
  end)
  if crowded then
    return nil, "Another building is in the way."
  end
  return at
end

---Returns where a building that is asked for at a point would go, and the `host` that it would circle; or nil, and why not.
---@param side table
---@param spec table
---@param at Spot
---@return table?, string?
function construction.survey(side, spec, at)
  if not fog.sees(side.team, at.x, at.y) then
    return nil, "You can build only where you can see."
  elseif not spec.pioneer and not plane.nearest(at, building.having(side.team, spec.needs or "reach"), building.reaches) then
    return nil, spec.needs and "That must be within a space station's ring." or "That is outside your rings. Build a relay there first."
  elseif spec.crews and state.flaring then
    return nil, "No station can be built while the stars flare."
  end
  return (spec.site or plain_site)(side, spec, { x = at.x, y = at.y })
end

---Puts a building at a surveyed site, at no cost.
---@param side table
---@param spec table
---@param site table
---@param data? table
---@return Entity
function construction.raise(side, spec, site, data)
  local raised = spawn(spec.id, { x = site.x, y = site.y, team = side.team, data = data })
  if site.host then
    raised.data.host = site.host
    raised:move{ orbit = { around = site.host, period = 2 * math.pi * plane.distance(site, site.host) / ORBIT_SPEED } }
  end
  return raised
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
  local site, why = construction.survey(side, spec, at)
  why = why or sides.lack(side, spec)
  if why or not site then
    return nil, why
  end
  sides.credit(side, -spec.minerals, -spec.energy)
  local raised = construction.raise(side, spec, site, { progress = 0, health = spec.health * FIRST_HEALTH })
  table.insert(side.sites, raised)
  return raised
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
  site.data.progress = site.data.progress + STEP / spec.seconds
  units.heal(site, spec.health * (1 - FIRST_HEALTH) * STEP / spec.seconds + 0.01)
  if site.data.progress >= 0.999 then
    site.data.progress = nil
    fx.play("orrery:ready", { on = site })
    sides.tell(side, spec.title .. " built.", "orrery:built")
    emit("orrery:built", site)
  end
end

define.system("orrery:construction", {
  every = STEP,
  run = function()
    for _, side in ipairs(sides.standing()) do
      local left, crews = {}, side.sites[1] and 1 + #building.having(side.team, "crews")
      for _, site in ipairs(side.sites) do
        if site.alive and crews > 0 then
          crews = crews - 1
          work(side, site)
        end
        left[#left + 1] = site.alive and site.data.progress and site or nil
      end
      side.sites = left
    end
  end,
})

return construction
