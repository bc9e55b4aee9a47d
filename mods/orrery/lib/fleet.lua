-- Orders for several ships at once. Players and the AI give them alike.

local geometry = require("lib.geometry")
local ship = require("lib.ship")
local steer = require("lib.steer")
local units = require("lib.units")

local fleet = {}

local MOST_ORDERS = 16 -- in one ship's queue
local SPACING = 1.5 -- of a ship's radius, in a formation
local GOLDEN_ANGLE = 137.508
local GUARD_HEIGHT = 110

local function give(unit, order, queued)
  local data = unit.data
  if queued and data.orders[1] then
    data.orders[math.min(#data.orders + 1, MOST_ORDERS)] = order
    return
  end
  if data.leg then
    data.leg.x = -world.width -- far from any goal, so that steer.toward sets a new course
  end
  data.orders = { order }
  data.target = nil
  ship.think(unit)
end

---Sends ships to a point, in a spiral with the largest at its centre.
---To "advance" is to keep together, and to fight whatever they meet.
---@param ships Entity[]
---@param verb "move"|"advance"
---@param to Spot
---@param queued? boolean
function fleet.send(ships, verb, to, queued)
  local by_kind = {}
  local specs = {}
  local slowest = nil
  for _, unit in ipairs(ships) do
    local spec = units.specs[unit.kind]
    if not by_kind[spec] then
      by_kind[spec] = {}
      specs[#specs + 1] = spec
      slowest = math.min(slowest or spec.speed, spec.speed)
    end
    table.insert(by_kind[spec], unit)
  end
  table.sort(specs, function(a, b) return a.radius > b.radius end)
  local place = 0
  local area = 0
  for _, spec in ipairs(specs) do
    for _, unit in ipairs(by_kind[spec]) do
      local room = (spec.radius * SPACING + 8) ^ 2
      local distance = place == 0 and 0 or math.sqrt(area + room)
      local order = geometry.offset(to, place * GOLDEN_ANGLE, distance)
      place = place + 1
      area = area + room
      if verb == "advance" then
        order.speed = slowest
      end
      order.verb = verb
      give(unit, order, queued)
    end
  end
end

-- Returns the order that a ship takes a target to mean, or nil if it is only a place.
local function order_for(unit, target, at)
  local spec = units.specs[unit.kind]
  local other = units.specs[target.kind]
  if other and target.team ~= unit.team then
    if spec.weapon or spec.standoff then
      return { verb = "attack", target = target, x = at.x, y = at.y }
    end
    return nil
  elseif other and other.berths and spec.small then
    return { verb = "board", target = target }
  end
  local radius
  if other then
    radius = other.radius
  elseif target.data.sort then -- a star, a planet, a moon or an asteroid
    radius = target.data.radius
  end
  if not radius or target == unit then
    return nil
  end
  local stagger = unit.id % 4 * 35
  return { verb = "guard", target = target, radius = radius + GUARD_HEIGHT + stagger }
end

---Has each ship do what suits a target: attack it, board it, work at it or guard it. The rest go to the point.
---@param ships Entity[]
---@param verb "move"|"advance"
---@param at Spot
---@param target? Entity
---@param queued? boolean
function fleet.command(ships, verb, at, target, queued)
  local rest = {}
  for _, unit in ipairs(ships) do
    local order = target and order_for(unit, target, at)
    if target and target.team == unit.team and units.specs[unit.kind].serves == target.kind then
      unit.data.post = target
      unit.data.orders = {}
      ship.think(unit)
    elseif order then
      give(unit, order, queued)
    else
      rest[#rest + 1] = unit
    end
  end
  fleet.send(rest, verb, at, queued)
end

---Calls off all that ships were told.
---@param ships Entity[]
function fleet.stop(ships)
  for _, unit in ipairs(ships) do
    unit.data.orders = {}
    steer.halt(unit)
  end
end

return fleet
