-- Shots, and who is shot at. A spec's weapon is { shot =, damage =, reload =, range =, count = }.

local geometry = require("lib.geometry")
local radar = require("lib.radar")
local sides = require("lib.sides")
local units = require("lib.units")

local weapons = {}

local SHOTS = {
  bolt = { speed = 1000, radius = 9 }, shell = { speed = 620, radius = 12 }, lance = { speed = 1500, radius = 12 },
}
local INSPIRED_DAMAGE = 1.3 -- near a command ship
local OVERSHOOT = 150 -- how far a shot flies past its target
local SPREAD = 3 -- degrees between the shots of a pair
local KEEP_TARGET_SECONDS = 2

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
  return geometry.distance(unit, target) - units.specs[target.kind].radius
end

---Returns the enemy that a unit should fight within a radius. It keeps a target for a while before it looks again.
---@param unit Entity
---@param radius number
---@return Entity?
function weapons.choose(unit, radius)
  local data = unit.data
  local target = data.target
  local is_current = target and target.alive and world.time < data.chosen
  if not (is_current and fog.sees(unit.team, target.x, target.y)) then
    target = radar.find(unit, radius)
    data.chosen = world.time + KEEP_TARGET_SECONDS
    data.target = target
  end
  return target
end

---Fires at where a target will be, if it is in range and the weapon is ready.
---@param unit Entity
---@param weapon table
---@param target Entity
---@return number? angle In which it fired.
function weapons.fire(unit, weapon, target)
  local data = unit.data
  local now = world.time
  if now < (data.loaded or 0) or weapons.gap(unit, target) > weapon.range then
    return nil
  end
  local speed = SHOTS[weapon.shot].speed
  local distance = geometry.distance(unit, target)
  local flight = distance / speed
  local angle = geometry.bearing(unit, target.position + target.velocity * flight)
  local muzzle = vec(math.min(units.specs[unit.kind].radius, distance / 2), 0):rotate(angle)
  local damage = weapon.damage
  if (data.inspired or 0) > now then
    damage = damage * INSPIRED_DAMAGE
  end
  unit:fire("orrery:" .. unit.team .. "_" .. weapon.shot, {
    angle = angle, speed = speed, life = (distance + OVERSHOOT) / speed, at = muzzle,
    count = weapon.count, spread = weapon.count and SPREAD,
    damage = damage,
  })
  data.loaded = now + weapon.reload - 0.05 -- a little short, so that rounding never costs it a whole wait
  return angle
end

return weapons
