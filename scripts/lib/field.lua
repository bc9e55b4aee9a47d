-- Places and directions in the field.

local difficulty = require("lib.difficulty")

local field = {}

field.MIDDLE = 516 -- the y halfway between the top and the status bar
field.ENTRY = 2000 -- the x at which enemies start, just out of sight

local IN_SIGHT = 24 -- how far inside the field an enemy must be to shoot
local TOO_CLOSE = 240 -- no enemy shoots from nearer to a ship than this

---@alias Spot Vec|Entity|{ x: number, y: number }

---Tells whether a point, or an entity's centre, is in the field.
---@param entity Spot
---@param margin? number How far outside still counts; if negative, how far inside it must be.
---@return boolean
function field.contains(entity, margin)
  margin = margin or 0
  local x, y = entity.x, entity.y
  return x >= -margin and x <= world.width + margin and y >= -margin and y <= world.height + margin
end

---Returns the ship nearest to a point or an entity, if there is one.
---@param entity Spot
---@return Entity?
function field.nearest_ship(entity)
  return world.nearest{ with = "base:ship", near = vec(entity) }
end

---Returns any one ship, so that an attack on a team is shared out.
---@return Entity?
function field.random_ship()
  local ships = world.find{ with = "base:ship" }
  return ships[math.random(math.max(1, #ships))]
end

---Returns the angle from one point or entity to another, from 0 to 360; with no `to`, straight left.
---@param from Spot
---@param to? Spot
---@return number
function field.bearing(from, to)
  if not to then
    return 180
  end
  return math.deg(math.atan2(to.y - from.y, to.x - from.x)) % 360
end

---Returns the angle from one point or entity to another, kept within some degrees of straight left.
---@param from Spot
---@param to? Spot
---@param arc number The most degrees to either side.
---@return number
function field.leftward_bearing(from, to, arc)
  return math.max(180 - arc, math.min(field.bearing(from, to), 180 + arc))
end

---Returns the distance between two points or entities.
---@param from Spot
---@param to Spot
---@return number
function field.distance(from, to)
  return math.sqrt((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2)
end

---Returns the x and y of a step along an angle. As a vec, that is `vec(length, 0):rotate(angle)`.
---@param angle number
---@param length number
---@return number, number
function field.step(angle, length)
  return length * math.cos(math.rad(angle)), length * math.sin(math.rad(angle))
end

---Tells whether an enemy may fairly shoot: it is in sight, no ship is too close to dodge, and it has not been left
---behind, where no ship could answer. On hard, it shoots from there too.
---@param enemy Entity
---@return boolean
function field.fair_shot(enemy)
  if not field.contains(enemy, -IN_SIGHT) then
    return false
  end
  local ship = field.nearest_ship(enemy)
  if not ship then
    return true
  end
  local most_behind = difficulty.pick(0, 120, world.width)
  return field.distance(enemy, ship) > TOO_CLOSE and enemy.x > ship.x - most_behind
end

return field
