-- How the AI fights. Its guard meets intruders. Its wave raids outposts at first, and later goes for space stations.

local fleet = require("lib.fleet")
local plane = require("lib.plane")
local scouting = require("ai.scouting")
local units = require("lib.units")

local army = {}

local RAID_WORTH, ASSAULT_WORTH = 600, 1800 -- of the guard, before it sets out as a wave
local FORTRESS = 2300 -- raids keep so far from a station
local HOME_GROUND = 2000
local SAME_GOAL = 450
local MUSTER = 560 -- before the home station

local function is_warship(unit)
  local spec = units.specs[unit.kind]
  return (spec.weapon or spec.standoff) and not spec.darts
end

-- It leaves alone those that are on their way there already.
local function advance(ships, goal)
  local sent = {}
  for _, ship in ipairs(ships) do
    local data = ship.data
    local strayed = not data.orders[1] and plane.distance(ship, goal) > 2 * SAME_GOAL
    if strayed or not data.goal or plane.distance(data.goal, goal) > SAME_GOAL then
      sent[#sent + 1], data.goal = ship, { x = goal.x, y = goal.y }
    end
  end
  fleet.send(sent, "advance", goal)
end

local function choose_goal(side, from, assault)
  local known, stations = {}, {}
  for _, memory in pairs(side.mind.known) do
    table.insert(memory.kind == "orrery:station" and stations or known, memory)
  end
  if assault then
    return plane.nearest(from, stations) or scouting.stalest(side)
  end
  return (plane.nearest(from, known, function(memory)
    for _, station in ipairs(stations) do
      if plane.distance(station, memory) < FORTRESS then
        return false
      end
    end
    return stations[1] ~= nil -- until it has found their home, any building might be part of it
  end))
end

---Gives a side's warships their orders.
---@param side table
---@param strength table
---@param intruders Entity[]
function army.lead(side, strength, intruders)
  local mind, wave, guard = side.mind, {}, {}
  for _, ship in ipairs(world.find{ team = side.team, with = "orrery:ship" }) do
    if is_warship(ship) then
      table.insert(mind.wave[ship] and wave or guard, ship)
    end
  end
  local assault = world.time >= strength.assault + mind.patience
  local intruder, distance = plane.nearest(side.home, intruders)
  local besieged = distance < HOME_GROUND
  local goal = world.time >= strength.raid + mind.patience and choose_goal(side, wave[1] or side.home, assault)

  if not goal or besieged and wave[1] and plane.distance(wave[1], side.home) < plane.distance(wave[1], goal) then
    mind.wave, wave = {}, {}
  elseif not besieged and (assault or not wave[1]) and units.worth(guard) >= (assault and ASSAULT_WORTH or RAID_WORTH) then
    -- A raid takes every other ship.
    for i = #guard, 1, assault and -1 or -2 do
      mind.wave[guard[i]] = true
      table.insert(wave, table.remove(guard, i))
    end
  end
  if goal then
    advance(wave, goal)
  end
  local worth_meeting = intruder and (besieged or units.worth(intruders) < units.worth(guard))
  advance(guard, worth_meeting and intruder or plane.offset(side.home, plane.bearing(side.star, side.home), MUSTER))
end

return army
