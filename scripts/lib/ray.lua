-- Shots that follow a course through terrain.
-- Each straight leg is a volley of its own, chosen when the last has ended. For a plain ricochet, `fire` has `bounce`.

local field = require("lib.field")

local ray = {}

ray.CLEARANCE = 21 -- how far short of a surface a leg ends

local FLOOR = 1032 -- the top of the status bar

-- Reads a direction and the length that follows it, from `dx, dy, length` or from `way, length`.
local function way_and_length(dx, dy, length)
  if type(dx) == "number" then
    return vec(dx, dy), length
  end
  return dx, dy
end

-- The distance to terrain, or to the top or bottom of the field, up to a limit.
local function free_distance(from, way, limit)
  if way.y ~= 0 then
    local edge_y = way.y > 0 and FLOOR or 0
    local to_edge = math.max(0, (edge_y - from.y) / way.y)
    limit = math.min(limit, to_edge)
  end
  local x, y = world.raycast(from, from + way * limit)
  if x and y then
    return field.distance(from, vec(x, y))
  end
  return limit
end

---Returns the point just short of what a line meets first. `dx, dy`, or a vec in their place, is a direction of
---length 1.
---@param from Spot
---@param dx number
---@param dy number
---@param limit number
---@return Vec
---@overload fun(from: Spot, way: Vec, limit: number): Vec
function ray.cast(from, dx, dy, limit)
  local start = vec(from)
  local way, reach = way_and_length(dx, dy, limit)
  return start + way * math.max(0, free_distance(start, way, reach) - ray.CLEARANCE)
end

---Tells whether a line meets nothing. `dx, dy`, or a vec in their place, is a direction of length 1.
---@param from Spot
---@param dx number
---@param dy number
---@param length number
---@return boolean
---@overload fun(from: Spot, way: Vec, length: number): boolean
function ray.is_clear(from, dx, dy, length)
  local way, reach = way_and_length(dx, dy, length)
  return free_distance(vec(from), way, reach) >= reach
end

---Fires a bullet that flies from one point to another, waits until it is there, and returns that point.
---@param source Entity
---@param bullet BulletId One that is a `ghost`, so that terrain which has scrolled meanwhile does not stop it.
---@param from Spot
---@param to Spot
---@param speed number
---@return Spot
function ray.fire(source, bullet, from, to, speed)
  local seconds = field.distance(from, to) / speed
  if seconds > 0.01 then
    local offset = vec(from) - source.position
    source:fire(bullet, { at = offset, angle = field.bearing(from, to), speed = speed, life = seconds })
    wait(seconds)
  end
  return to
end

return ray
