-- Shots that follow a course through terrain.
-- A bullet's course is fixed when it is fired, so each straight leg is a volley of its own.

local field = require("lib.field")

local ray = {}

ray.CLEARANCE = 21 -- how far short of a surface a leg ends

local FLOOR = 1032 -- the top of the status bar

---@alias Spot { x: number, y: number }

-- The distance to terrain, or to the top or bottom of the field, up to a limit.
local function free_distance(from, dx, dy, limit)
  if dy ~= 0 then
    local edge_y = dy > 0 and FLOOR or 0
    local to_edge = math.max(0, (edge_y - from.y) / dy)
    limit = math.min(limit, to_edge)
  end
  local x, y = world.raycast(from.x, from.y, from.x + dx * limit, from.y + dy * limit)
  if x and y then
    return field.distance(from, { x = x, y = y })
  end
  return limit
end

---Returns the point just short of what a line meets first. `dx` and `dy` are a direction of length 1.
---@param from Spot
---@param dx number
---@param dy number
---@param limit number
---@return Spot
function ray.cast(from, dx, dy, limit)
  local length = math.max(0, free_distance(from, dx, dy, limit) - ray.CLEARANCE)
  return { x = from.x + dx * length, y = from.y + dy * length }
end

---Tells whether a line meets nothing.
---@param from Spot
---@param dx number
---@param dy number
---@param length number
---@return boolean
function ray.is_clear(from, dx, dy, length)
  return free_distance(from, dx, dy, length) >= length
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
    source:fire(bullet, {
      x = from.x - source.x, y = from.y - source.y, angle = field.bearing(from, to), speed = speed, life = seconds,
    })
    wait(seconds)
  end
  return to
end

return ray
