-- Sets ships on their way. Each new motion is sent to the players, so a ship keeps its course while that will do.

local plane = require("lib.plane")
local units = require("lib.units")

local steer = {}

local THERE = 12
local DRIFT = 0.2 -- how far a goal may move, as a share of the way left, before the course is set again
local BERTH = 640 -- that is given to the black hole
local EDGE = 60
local CIRCLING = 0.45 -- of a ship's speed

-- Returns a point beside the black hole, if the straight way leads past it and on beyond.
local function detour(ship, goal, length)
  local hole = state.black_hole
  local ahead_x, ahead_y = (goal.x - ship.x) / length, (goal.y - ship.y) / length
  local dx, dy = hole.x - ship.x, hole.y - ship.y
  local along, across = dx * ahead_x + dy * ahead_y, dy * ahead_x - dx * ahead_y
  if along < BERTH / 4 or along > length or math.abs(across) > BERTH or plane.distance(hole, goal) < BERTH then
    return nil
  end
  local out = (across > 0 and -1 or 1) * BERTH * (1.2 + ship.id % 8 / 20)
  return { x = hole.x - ahead_y * out, y = hole.y + ahead_x * out }
end

local function within(value, size)
  return math.floor(math.max(EDGE, math.min(value, size - EDGE)))
end

---Flies a ship towards a goal. Call it again and again, until it returns true.
---@param ship Entity
---@param goal Spot
---@param speed? number By default, its best.
---@return boolean arrived
function steer.toward(ship, goal, speed)
  local data, leg = ship.data, ship.data.leg
  goal = { x = within(goal.x, world.width), y = within(goal.y, world.height) }
  local length = plane.distance(ship, goal)
  if length <= THERE then
    return true
  elseif leg and world.time < leg.ends and plane.distance(leg, goal) <= length * DRIFT then
    return false
  end
  local stop = detour(ship, goal, length) or goal
  local seconds = math.ceil(16 * plane.distance(ship, stop) / (speed or units.specs[ship.kind].speed)) / 16
  ship:move{ to = { x = stop.x, y = stop.y, time = seconds } }
  ship.angle = math.floor(plane.bearing(ship, stop) + 0.5)
  data.leg, data.circling = { x = goal.x, y = goal.y, ends = world.time + seconds }, nil
  return false
end

---Stops a ship, unless it has stopped.
---@param ship Entity
function steer.halt(ship)
  local data = ship.data
  if data.circling or data.leg and world.time < data.leg.ends then
    ship:move()
  end
  data.leg, data.circling = nil, nil
end

---Flies a ship to something that may be moving.
---@param ship Entity
---@param host Entity
---@param radius number How near is near enough.
---@return boolean arrived
function steer.approach(ship, host, radius)
  if plane.distance(ship, host) <= radius then
    return true
  end
  steer.toward(ship, plane.offset(host, plane.bearing(host, ship), radius * 0.6))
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
    data.leg, data.circling = nil, host
  end
  return data.circling == host
end

return steer
