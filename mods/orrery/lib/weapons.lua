-- Shots, and who is shot at. A spec's weapon is { shot =, damage =, reload =, range =, count = }.

local plane = require("lib.plane")
local radar = require("lib.radar")
local sides = require("lib.sides")
local units = require("lib.units")

local weapons = {}

local SHOTS = { bolt = { speed = 1000, radius = 9 }, shell = { speed = 620, radius = 12 }, lance = { speed = 1500, radius = 12 } }
local INSPIRED_DAMAGE = 1.3 -- near a command ship
local OVERSHOOT = 150
local SPREAD = 3 -- degrees between the shots of a pair
local SECOND_THOUGHTS = 2 -- seconds for which a target is kept

for name, shot in pairs(SHOTS) do
  for _, colour in ipairs(sides.COLOURS) do
    local id = "orrery:" .. colour.team .. "_" .. name
    define.bullet(id, { sprite = id, radius = shot.radius, rotate = true, muzzle = "orrery:" .. name })
  end
end

---Returns the distance from a unit to another's hull.
---@param unit Entity
---@param target Entity
---@return number
function weapons.gap(unit, target)
  return plane.distance(unit, target) - units.specs[target.kind].radius
end

---Returns the enemy that a unit should fight within a radius. It does not change its mind often.
---@param unit Entity
---@param radius number
---@return Entity?
function weapons.choose(unit, radius)
  local data = unit.data
  local target = data.target
  if not (target and target.alive and world.time < data.chosen and fog.sees(unit.team, target.x, target.y)) then
    target = radar.find(unit, radius)
    data.target, data.chosen = target, world.time + SECOND_THOUGHTS
  end
  return target
end

---Fires at where a target will be, if it is in range and the weapon is ready.
---@param unit Entity
---@param weapon table
---@param target Entity
---@return number? angle In which it fired.
function weapons.fire(unit, weapon, target)
  local data, now = unit.data, world.time
  if now < (data.loaded or 0) or weapons.gap(unit, target) > weapon.range then
    return nil
  end
  local speed, distance = SHOTS[weapon.shot].speed, plane.distance(unit, target)
  local flight = distance / speed
  local angle = plane.bearing(unit, { x = target.x + target.vx * flight, y = target.y + target.vy * flight })
  local muzzle = plane.offset({ x = 0, y = 0 }, angle, math.min(units.specs[unit.kind].radius, distance / 2))
  unit:fire("orrery:" .. unit.team .. "_" .. weapon.shot, {
    angle = angle, speed = speed, life = (distance + OVERSHOOT) / speed, x = muzzle.x, y = muzzle.y,
    count = weapon.count, spread = weapon.count and SPREAD,
    damage = weapon.damage * ((data.inspired or 0) > now and INSPIRED_DAMAGE or 1),
  })
  data.loaded = now + weapon.reload - 0.05 -- a little short, so that rounding never costs it a whole wait
  return angle
end

return weapons
