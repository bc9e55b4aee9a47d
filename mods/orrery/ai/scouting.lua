-- What the AI knows of its enemies: only what fog.sees allows, and the buildings that it has seen.

local fleet = require("lib.fleet")
local geometry = require("lib.geometry")
local sides = require("lib.sides")
local units = require("lib.units")

local scouting = {}

local INTRUSION = 900 -- an enemy ship this near a building is an intruder
local LOOKOUT = 950 -- from a star, on the side where a station would be

local function remember(side, enemy)
  for _, found in ipairs(world.find{ team = enemy.team, with = "orrery:building" }) do
    if fog.sees(side.team, found.x, found.y) then
      side.mind.known[found] = {
        x = found.x, y = found.y, kind = found.kind, team = enemy.team, host = found.data.host,
      }
    end
  end
end

local function forget(side)
  for found, memory in pairs(side.mind.known) do
    -- Planets are always in sight, so it knows where a building that orbits one has moved to.
    if memory.host and not fog.sees(side.team, found.x, found.y) then
      memory.x, memory.y = memory.host.x, memory.host.y
    end
    local seen_gone = not found.alive and fog.sees(side.team, memory.x, memory.y)
    if seen_gone or state.sides[memory.team].fallen then
      side.mind.known[found] = nil
    end
  end
end

local function is_intruder(side, ship)
  if ship.kind == "orrery:scout" or not fog.sees(side.team, ship.x, ship.y) then
    return false
  end
  local near = { x = ship.x, y = ship.y, radius = INTRUSION }
  return world.nearest{ team = side.team, with = "orrery:building", near = near } ~= nil
end

---Brings a side's memory up to date, and returns the enemy ships that it sees among its buildings.
---@param side table
---@return Entity[]
function scouting.look(side)
  local intruders = {}
  for _, enemy in ipairs(sides.standing()) do
    if enemy ~= side then
      remember(side, enemy)
      for _, ship in ipairs(world.find{ team = enemy.team, with = "orrery:ship" }) do
        if is_intruder(side, ship) then
          intruders[#intruders + 1] = ship
        end
      end
    end
  end
  forget(side)
  return intruders
end

---Returns the place that a side has gone longest without seeing, of those where an enemy might live.
---@param side table
---@return Spot
function scouting.least_recently_seen(side)
  local middle = { x = world.width / 2, y = world.height / 2 }
  local best = side.home
  local oldest = math.huge
  for i, star in ipairs(state.stars) do
    local lookout = geometry.offset(star, geometry.bearing(star, middle), LOOKOUT)
    if fog.sees(side.team, lookout.x, lookout.y) then
      side.mind.visited[i] = world.time
    end
    local last_seen = (side.mind.visited[i] or 0) + geometry.distance(side.home, star) / 1000 -- nearer stars win ties
    if last_seen < oldest then
      best = lookout
      oldest = last_seen
    end
  end
  return best
end

---Sends idle scouts out.
---@param side table
function scouting.explore(side)
  local goal = scouting.least_recently_seen(side)
  for _, scout in ipairs(units.owned(side, "orrery:scout")) do
    local order = scout.data.orders[1]
    if not order or order.verb ~= "move" then
      fleet.send({ scout }, "move", goal)
      goal = state.bodies[math.random(#state.bodies)]
    end
  end
end

return scouting
