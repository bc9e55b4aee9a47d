-- What a ship does about each verb of an order. Each is called until it returns true.

local plane = require("lib.plane")
local steer = require("lib.steer")
local units = require("lib.units")
local weapons = require("lib.weapons")

local errands = {}

local NOTICE = 700 -- how near an enemy must be for a ship to go for it
local CLOSE_TO = 0.8 -- of its range
local STRAFE = 70 -- degrees round its target that a darting ship goes in one pass
local SWING = 20 -- degrees that its aim must change by before a ship turns
local DOCKING = 90

local function shoot(ship, spec, target)
  local angle = weapons.fire(ship, spec.weapon, target)
  if angle and not ship.data.leg and not ship.data.circling and math.abs((angle - ship.angle + 180) % 360 - 180) > SWING then
    ship.angle = math.floor(angle)
  end
end

local function fight(ship, spec, target)
  local range, leg = spec.weapon and spec.weapon.range or spec.standoff, ship.data.leg
  local radius, bearing = range * CLOSE_TO + units.specs[target.kind].radius, plane.bearing(target, ship)
  if weapons.gap(ship, target) > range then
    -- Each takes a bearing of its own, so that a fleet fans out.
    steer.toward(ship, plane.offset(target, bearing + (ship.id % 9 - 4) * 6, radius))
  elseif not spec.darts then
    steer.halt(ship)
  elseif not leg or world.time >= leg.ends then
    steer.toward(ship, plane.offset(target, bearing + (ship.id % 2 == 0 and STRAFE or -STRAFE), radius))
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
function errands.skirmish(ship, spec)
  local target = (spec.weapon or spec.standoff) and weapons.choose(ship, NOTICE)
  if target then
    fight(ship, spec, target)
  end
  return target ~= nil
end

errands.verbs = {}

function errands.verbs.move(ship, spec, order)
  shoot_in_passing(ship, spec)
  return steer.toward(ship, order)
end

function errands.verbs.advance(ship, spec, order)
  return not errands.skirmish(ship, spec) and steer.toward(ship, order, order.speed)
end

function errands.verbs.attack(ship, spec, order)
  local target = order.target
  if not fog.sees(ship.team, target.x, target.y) then
    -- It knows only where it last saw it.
    return errands.verbs.move(ship, spec, order)
  elseif target.alive then
    order.x, order.y = target.x, target.y
    fight(ship, spec, target)
    return false
  end
  steer.halt(ship)
  return true
end

function errands.verbs.guard(ship, spec, order)
  local host = order.target
  if not host.alive then
    return true
  elseif errands.skirmish(ship, spec) then
    return false
  elseif host:get("orrery:ship") then
    return steer.toward(ship, plane.offset(host, ship.id * 137.5, order.radius)) and ship.data.orders[2] ~= nil
  end
  return steer.circle(ship, host, order.radius) and ship.data.orders[2] ~= nil
end

function errands.verbs.board(ship, _, order)
  local carrier = order.target
  if not carrier.alive or #carrier.data.hold >= units.specs[carrier.kind].berths then
    return true
  elseif steer.approach(ship, carrier, DOCKING) then
    table.insert(carrier.data.hold, ship.kind)
    ship:destroy()
  end
  return false
end

return errands
