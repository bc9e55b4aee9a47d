-- Sets ships on their way. Each new motion is sent to the players, so a ship keeps its course while that will do.

local geometry = require("lib.geometry")
local units = require("lib.units")

local steer = {}

local ARRIVAL_RANGE = 12
local DRIFT = 0.2 -- how far a goal may move, as a share of the way left, before the course is set again
local HOLE_CLEARANCE = 640 -- how far ships keep from the black hole
local EDGE = 60 -- how far inside the field they stay
local CIRCLING = 0.45 -- the share of its speed at which a ship orbits

-- Returns a point beside the black hole, if the straight way leads past it and on beyond.
local function detour(ship, goal, length)
  local hole = vec(state.black_hole)
  local ahead = (goal - ship.position) / length
  local right = ahead:rotate(90)
  local to_hole = hole - ship.position
  local along, across = to_hole:dot(ahead), to_hole:dot(right)
  local on_the_way = along >= HOLE_CLEARANCE / 4 and along <= length and math.abs(across) <= HOLE_CLEARANCE
  if not on_the_way or geometry.distance(hole, goal) < HOLE_CLEARANCE then
    return nil
  end
  local side = across > 0 and -1 or 1
  local out = side * HOLE_CLEARANCE * (1.2 + ship.id % 8 / 20) -- each ship takes its own lane
  return hole + right * out
end

local function inside_field(value, size)
  return math.floor(math.max(EDGE, math.min(value, size - EDGE)))
end

---Flies a ship towards a goal. Call it again and again, until it returns true.
---@param ship Entity
---@param goal Spot
---@param speed? number By default, its best.
---@return boolean arrived
function steer.toward(ship, goal, speed)
  local data = ship.data
  local leg = data.leg
  goal = vec(inside_field(goal.x, world.width), inside_field(goal.y, world.height))
  local length = geometry.distance(ship, goal)
  if length <= ARRIVAL_RANGE then
    return true
  elseif leg and world.time < leg.ends and geometry.distance(leg, goal) <= length * DRIFT then
    return false
  end
  local stop = detour(ship, goal, length) or goal
  speed = speed or units.specs[ship.kind].speed
  local seconds = math.ceil(16 * geometry.distance(ship, stop) / speed) / 16 -- rounded up to a sixteenth
  ship:move{ to = { at = stop, time = seconds } }
  ship.angle = math.floor(geometry.bearing(ship, stop) + 0.5)
  data.leg = { x = goal.x, y = goal.y, ends = world.time + seconds }
  data.circling = nil
  return false
end

---Stops a ship, unless it has stopped.
---@param ship Entity
function steer.halt(ship)
  local data = ship.data
  local under_way = data.leg and world.time < data.leg.ends
  if under_way or data.circling then
    ship:move()
  end
  data.leg = nil
  data.circling = nil
end

---Flies a ship to something that may be moving.
---@param ship Entity
---@param host Entity
---@param radius number How near is near enough.
---@return boolean arrived
function steer.approach(ship, host, radius)
  if geometry.distance(ship, host) <= radius then
    return true
  end
  steer.toward(ship, geometry.offset(host, geometry.bearing(host, ship), radius * 0.6))
  return false
end

---Flies a ship to a world or a building, and puts it in orbit there.
---@param ship Entity
---@param host Entity
---@param radius number
---@return boolean circling
function steer.circle(ship, host, radius)
  local data = ship.data
  if data.circling ~= host and steer.approach(ship, host, radius * 1.3) then
    local period = 2 * math.pi * radius / (units.specs[ship.kind].speed * CIRCLING)
    ship.angle = 0
    ship:move{ orbit = { around = host, period = period * (0.9 + ship.id % 5 / 20) }, face = true }
    data.leg = nil
    data.circling = host
  end
  return data.circling == host
end

return steer
