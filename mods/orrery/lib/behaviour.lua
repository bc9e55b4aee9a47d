-- What a ship does about each verb of an order. Each is called until it returns true.

local geometry = require("lib.geometry")
local steer = require("lib.steer")
local units = require("lib.units")
local weapons = require("lib.weapons")

local behaviour = {}

local ENGAGE_RANGE = 700 -- how near an enemy must be for a ship to go for it
local PREFERRED_RANGE = 0.8 -- how near it goes to its target, as a share of its range
local STRAFE = 70 -- degrees round its target that a darting ship goes in one pass
local LEAST_TURN = 20 -- degrees that its aim must change by before a ship turns
local DOCKING_RANGE = 90

local function shoot(ship, spec, target)
  local angle = weapons.fire(ship, spec.weapon, target)
  if not angle or ship.data.leg or ship.data.circling then
    return -- a ship that is moving faces the way that it goes
  end
  local turn = (angle - ship.angle + 180) % 360 - 180
  if math.abs(turn) > LEAST_TURN then
    ship.angle = math.floor(angle)
  end
end

local function fight(ship, spec, target)
  local range = spec.weapon and spec.weapon.range or spec.standoff
  local leg = ship.data.leg
  local radius = range * PREFERRED_RANGE + units.specs[target.kind].radius
  local bearing = geometry.bearing(target, ship)
  if weapons.gap(ship, target) > range then
    -- Each takes a bearing of its own, so that a fleet fans out.
    local own_bearing = bearing + (ship.id % 9 - 4) * 6
    steer.toward(ship, geometry.offset(target, own_bearing, radius))
  elseif not spec.darts then
    steer.halt(ship)
  elseif not leg or world.time >= leg.ends then
    local strafe = ship.id % 2 == 0 and STRAFE or -STRAFE
    steer.toward(ship, geometry.offset(target, bearing + strafe, radius))
  end
  if spec.weapon then
    shoot(ship, spec, target)
  end
end

local function shoot_in_passing(ship, spec)
  local target = spec.weapon and weapons.choose(ship, spec.weapon.range)
  if target then
    shoot(ship, spec, target)
  end
end

---Fights whatever is near.
---@param ship Entity
---@param spec table
---@return boolean busy
function behaviour.skirmish(ship, spec)
  if not (spec.weapon or spec.standoff) then
    return false
  end
  local target = weapons.choose(ship, ENGAGE_RANGE)
  if target then
    fight(ship, spec, target)
  end
  return target ~= nil
end

---@type table<string, fun(ship: Entity, spec: table, order: table): boolean>
behaviour.verbs = {}

function behaviour.verbs.move(ship, spec, order)
  shoot_in_passing(ship, spec)
  return steer.toward(ship, order)
end

function behaviour.verbs.advance(ship, spec, order)
  if behaviour.skirmish(ship, spec) then
    return false
  end
  return steer.toward(ship, order, order.speed)
end

function behaviour.verbs.attack(ship, spec, order)
  local target = order.target
  if not fog.sees(ship.team, target.x, target.y) then
    -- It knows only where it last saw it.
    return behaviour.verbs.move(ship, spec, order)
  elseif target.alive then
    order.x, order.y = target.x, target.y
    fight(ship, spec, target)
    return false
  end
  steer.halt(ship)
  return true
end

function behaviour.verbs.guard(ship, spec, order)
  local host = order.target
  if not host.alive then
    return true
  elseif behaviour.skirmish(ship, spec) then
    return false
  end
  local arrived
  if host:get("orrery:ship") then
    arrived = steer.toward(ship, geometry.offset(host, ship.id * 137.5, order.radius))
  else
    arrived = steer.circle(ship, host, order.radius)
  end
  local has_next_order = ship.data.orders[2] ~= nil
  return arrived and has_next_order
end

function behaviour.verbs.board(ship, _, order)
  local carrier = order.target
  if not carrier.alive or #carrier.data.hold >= units.specs[carrier.kind].berths then
    return true
  elseif steer.approach(ship, carrier, DOCKING_RANGE) then
    table.insert(carrier.data.hold, ship.kind)
    ship:destroy()
  end
  return false
end

return behaviour
