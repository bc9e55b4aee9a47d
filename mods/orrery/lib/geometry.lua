-- Distances and bearings between things that have an x and a y.

local geometry = {}

---@alias Spot Vec|Entity|{ x: number, y: number }

---@param a Spot
---@param b Spot
---@return number
function geometry.distance(a, b)
  local dx, dy = b.x - a.x, b.y - a.y
  return math.sqrt(dx * dx + dy * dy)
end

---@param from Spot
---@param to Spot
---@return number degrees
function geometry.bearing(from, to)
  return math.deg(math.atan2(to.y - from.y, to.x - from.x))
end

---Returns the point that lies so far from another, on a bearing.
---@param from Spot
---@param degrees number
---@param distance number
---@return { x: number, y: number, [string]: any } point A new table, which the caller may add to.
function geometry.offset(from, degrees, distance)
  local radians = math.rad(degrees)
  return { x = from.x + distance * math.cos(radians), y = from.y + distance * math.sin(radians) }
end

---Returns the nearest of a list that passes a test, and how far it is.
---@generic T
---@param from Spot
---@param list T[]
---@param passes? fun(item: T, distance: number): any
---@return T?, number
function geometry.nearest(from, list, passes)
  local best = nil
  local least = math.huge
  for _, item in ipairs(list) do
    local distance = geometry.distance(from, item)
    if distance < least and (not passes or passes(item, distance)) then
      best = item
      least = distance
    end
  end
  return best, least
end

---Returns the distance to the nearest of a list, or math.huge if it is empty.
---@param from Spot
---@param list Spot[]
---@return number
function geometry.least_distance(from, list)
  local _, distance = geometry.nearest(from, list)
  return distance
end

return geometry
