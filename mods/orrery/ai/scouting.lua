-- What the AI knows of its enemies: only what fog.sees allows, and the buildings that it has seen.

local fleet = require("lib.fleet")
local plane = require("lib.plane")
local sides = require("lib.sides")
local units = require("lib.units")

local scouting = {}

local INTRUSION = 900 -- an enemy ship so near a building is after it
local LOOKOUT = 950 -- from a star, on the side where a station would be

local function remember(side, enemy)
  for _, found in ipairs(world.find{ team = enemy.team, with = "orrery:building" }) do
    if fog.sees(side.team, found.x, found.y) then
      side.mind.known[found] = { x = found.x, y = found.y, kind = found.kind, team = enemy.team, host = found.data.host }
    end
  end
end

local function forget(side)
  for found, memory in pairs(side.mind.known) do
    if memory.host and not fog.sees(side.team, found.x, found.y) then -- worlds are always in sight, and it goes with its own
      memory.x, memory.y = memory.host.x, memory.host.y
    end
    if state.sides[memory.team].fallen or not found.alive and fog.sees(side.team, memory.x, memory.y) then
      side.mind.known[found] = nil
    end
  end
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
        local x, y = ship.x, ship.y
        if ship.kind ~= "orrery:scout" and fog.sees(side.team, x, y)
          and world.nearest{ team = side.team, with = "orrery:building", near = { x = x, y = y, radius = INTRUSION } } then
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
function scouting.stalest(side)
  local middle, best, oldest = { x = world.width / 2, y = world.height / 2 }, side.home, math.huge
  for i, star in ipairs(state.stars) do
    local lookout = plane.offset(star, plane.bearing(star, middle), LOOKOUT)
    if fog.sees(side.team, lookout.x, lookout.y) then
      side.mind.visited[i] = world.time
    end
    local age = (side.mind.visited[i] or 0) + plane.distance(side.home, star) / 1000 -- the nearer first
    if age < oldest then
      best, oldest = lookout, age
    end
  end
  return best
end

---Sends idle scouts out.
---@param side table
function scouting.explore(side)
  local goal = scouting.stalest(side)
  for _, scout in ipairs(units.owned(side, "orrery:scout")) do
    if not scout.data.orders[1] or scout.data.orders[1].verb ~= "move" then
      fleet.send({ scout }, "move", goal)
      goal = state.bodies[math.random(#state.bodies)]
    end
  end
end

return scouting
