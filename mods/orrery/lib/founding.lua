-- What a side starts with, and who commands it.

local construction = require("lib.construction")
local plane = require("lib.plane")
local sides = require("lib.sides")
local units = require("lib.units")

local founding = {}

local MINERALS, ENERGY = 450, 300
local STATION_DISTANCE = 800 -- from its star, towards the middle of the map
local ESCORT = { "orrery:corvette", "orrery:scout", "orrery:corvette" }

---Adds a side at the next home star, under the AI.
---@return table
function founding.found()
  local number = 1
  while state.sides[sides.COLOURS[number].team] do
    number = number + 1
  end
  local colour, star = sides.COLOURS[number], state.stars[number]
  local side = {
    number = number, team = colour.team, name = colour.name, color = colour.color, star = star,
    minerals = MINERALS, energy = ENERGY, capacity = units.specs["orrery:station"].capacity,
    income = { minerals = 0, energy = 0 }, sites = {}, jobs = {}, alarm_due = 0,
  }
  state.sides[side.team] = side

  local inwards = plane.bearing(star, { x = world.width / 2, y = world.height / 2 })
  side.home = plane.offset(star, inwards, STATION_DISTANCE)
  local in_orbit = plane.offset(star, inwards, star.data.radius + 150)
  in_orbit.host = star
  construction.raise(side, units.specs["orrery:station"], side.home)
  construction.raise(side, units.specs["orrery:yard"], plane.offset(side.home, inwards + 80, 330))
  construction.raise(side, units.specs["orrery:collector"], in_orbit)
  for i, kind in ipairs(ESCORT) do
    local at = plane.offset(side.home, inwards + (i - 3) * 22, 290)
    spawn(kind, { x = at.x, y = at.y, angle = inwards, team = side.team })
  end
  return side
end

---Gives a player the side that was theirs, or else one that the AI has. With neither, they only watch.
---@param player Player
function founding.seat(player)
  local chosen
  for _, side in ipairs(sides.standing()) do
    if not side.player and (not chosen or side.key == player.key) then
      chosen = side
    end
  end
  if chosen then
    chosen.player, chosen.key, chosen.mind, player.team = player, player.key, nil, chosen.team
    player:look{ x = (2 * chosen.home.x + chosen.star.x) / 3 + 100, y = (2 * chosen.home.y + chosen.star.y) / 3 }
  end
end

return founding
