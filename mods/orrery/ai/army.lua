-- How the AI fights. Its guard meets intruders. Its wave raids outposts at first, and later goes for space stations.

local fleet = require("lib.fleet")
local geometry = require("lib.geometry")
local scouting = require("ai.scouting")
local units = require("lib.units")

local army = {}

-- What the guard must be worth before it sets out as a wave.
local RAID_WORTH = 600
local ASSAULT_WORTH = 1800
local STATION_CLEARANCE = 2300 -- raids keep this far from an enemy station
local HOME_RADIUS = 2000 -- an intruder within this of home besieges it
local SAME_GOAL = 450 -- goals this close together count as one
local RALLY_DISTANCE = 560 -- from the home station to where the guard waits

local function is_warship(unit)
  local spec = units.specs[unit.kind]
  return (spec.weapon or spec.standoff) and not spec.darts
end

-- Sends ships to a goal, except those that are already on their way there.
local function advance(ships, goal)
  local sent = {}
  for _, ship in ipairs(ships) do
    local data = ship.data
    local strayed = not data.orders[1] and geometry.distance(ship, goal) > 2 * SAME_GOAL
    if strayed or not data.goal or geometry.distance(data.goal, goal) > SAME_GOAL then
      sent[#sent + 1] = ship
      data.goal = { x = goal.x, y = goal.y }
    end
  end
  fleet.send(sent, "advance", goal)
end

local function choose_goal(side, from, assault)
  local stations = {}
  local outposts = {}
  for _, memory in pairs(side.mind.known) do
    if memory.kind == "orrery:station" then
      table.insert(stations, memory)
    else
      table.insert(outposts, memory)
    end
  end
  if assault then
    return geometry.nearest(from, stations) or scouting.least_recently_seen(side)
  elseif #stations == 0 then
    return nil -- until it has found their home, any building might be part of it
  end
  local outpost = geometry.nearest(from, outposts, function(memory)
    return geometry.least_distance(memory, stations) >= STATION_CLEARANCE
  end)
  return outpost
end

-- Returns a side's warships: those of the wave, and those of the guard.
local function warships(side)
  local wave = {}
  local guard = {}
  for _, ship in ipairs(world.find{ team = side.team, with = "orrery:ship" }) do
    if is_warship(ship) then
      table.insert(side.mind.wave[ship] and wave or guard, ship)
    end
  end
  return wave, guard
end

local function is_nearer_home(side, wave, goal)
  local leader = wave[1]
  return leader and geometry.distance(leader, side.home) < geometry.distance(leader, goal)
end

-- Moves ships from the guard to the wave, if the guard is strong enough.
-- An assault takes them all. A raid takes every other one, and is not reinforced while it lasts.
local function fill_wave(mind, wave, guard, assault)
  if wave[1] and not assault then
    return
  end
  local needed = assault and ASSAULT_WORTH or RAID_WORTH
  if units.worth(guard) < needed then
    return
  end
  local step = assault and -1 or -2
  for i = #guard, 1, step do
    local ship = table.remove(guard, i)
    mind.wave[ship] = true
    table.insert(wave, ship)
  end
end

---Gives a side's warships their orders.
---@param side table
---@param strength table
---@param intruders Entity[]
function army.lead(side, strength, intruders)
  local mind = side.mind
  local wave, guard = warships(side)
  local assault = world.time >= strength.assault + mind.patience
  local intruder, distance = geometry.nearest(side.home, intruders)
  local besieged = distance < HOME_RADIUS
  local goal
  if world.time >= strength.raid + mind.patience then
    goal = choose_goal(side, wave[1] or side.home, assault)
  end

  local recalled = not goal or (besieged and is_nearer_home(side, wave, goal))
  if recalled then
    mind.wave = {}
    wave = {}
  elseif not besieged then
    fill_wave(mind, wave, guard, assault)
  end
  if goal then
    advance(wave, goal)
  end

  if intruder and (besieged or units.worth(intruders) < units.worth(guard)) then
    advance(guard, intruder)
  else
    local forward = geometry.bearing(side.star, side.home)
    advance(guard, geometry.offset(side.home, forward, RALLY_DISTANCE))
  end
end

return army
