-- What a side starts with, and who commands it.

local construction = require("lib.construction")
local geometry = require("lib.geometry")
local sides = require("lib.sides")
local units = require("lib.units")

local setup = {}

local MINERALS = 450
local ENERGY = 300
local STATION_DISTANCE = 800 -- from its star, towards the middle of the map
local ESCORT = { "orrery:corvette", "orrery:scout", "orrery:corvette" }

---Adds a side at the next home star, under the AI.
---@return table
function setup.add_side()
  local number = 1
  while state.sides[sides.COLOURS[number].team] do
    number = number + 1
  end
  local colour = sides.COLOURS[number]
  local star = state.stars[number]
  local side = {
    number = number, team = colour.team, name = colour.name, color = colour.color, star = star,
    minerals = MINERALS, energy = ENERGY, capacity = units.specs["orrery:station"].capacity,
    income = { minerals = 0, energy = 0 }, sites = {}, jobs = {}, alarm_due = 0,
  }
  state.sides[side.team] = side

  local inwards = geometry.bearing(star, { x = world.width / 2, y = world.height / 2 })
  side.home = geometry.offset(star, inwards, STATION_DISTANCE)
  local in_orbit = geometry.offset(star, inwards, star.data.radius + 150)
  in_orbit.host = star
  construction.place(side, units.specs["orrery:station"], side.home)
  construction.place(side, units.specs["orrery:yard"], geometry.offset(side.home, inwards + 80, 330))
  construction.place(side, units.specs["orrery:collector"], in_orbit)
  for i, kind in ipairs(ESCORT) do
    local at = geometry.offset(side.home, inwards + (i - 3) * 22, 290)
    spawn(kind, { x = at.x, y = at.y, angle = inwards, team = side.team })
  end
  return side
end

---Gives a player the side that was theirs, or else one that the AI has. With neither, they only watch.
---@param player Player
function setup.seat_player(player)
  local chosen
  for _, side in ipairs(sides.standing()) do
    if not side.player and (not chosen or side.key == player.key) then
      chosen = side
    end
  end
  if chosen then
    player.team = chosen.team
    chosen.mind = nil
    chosen.key = player.key
    chosen.player = player
    local x = (2 * chosen.home.x + chosen.star.x) / 3 + 100
    local y = (2 * chosen.home.y + chosen.star.y) / 3
    player:look{ x = x, y = y }
  end
end

return setup
