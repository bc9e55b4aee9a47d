-- What a ship has collected, as plain data that a save can hold.

local definitions = require("lib.definitions")
local moonlet = require("lib.moonlet")
local ships = require("lib.ships")
local weapons = require("lib.weapons")

local gear = {}

---@class Gear
---@field weapon? string
---@field level? integer
---@field engine? integer
---@field missiles? integer
---@field laser? string That of the Moonlet, if there is one.
---@field moonlet? integer Its level.

---Returns what a player has, of which only the Moonlet outlasts a ship.
---@param player Player
---@return Gear
function gear.of(player)
  local has = {}
  local ship = player.entity
  local weapon = ship and ship:get("base:weapon")
  if ship and weapon then
    local rack, hull = ship:get("base:missile_rack"), ship:get("base:ship")
    has = { weapon = weapon.id, level = weapon.level, engine = hull and hull.engine, missiles = rack and rack.count }
  end
  local pod = moonlet.of(player)
  if pod then
    has.laser = pod:get("base:moonlet").laser
    has.moonlet = pod:get("base:moonlet").level
  end
  return has
end

---Equips a new ship. The usual weapon and laser take the place of any whose mod has gone.
---@param ship Entity
---@param has Gear
function gear.give(ship, has)
  local weapon = has.weapon and definitions.get("weapon", has.weapon) and has.weapon
  weapons.equip(ship, weapon or ship:get("base:weapon").id, has.level)
  for _ = 2, has.engine or 1 do
    ships.speed_up(ship)
  end
  if has.missiles then
    ship:add("base:missile_rack", { count = has.missiles })
  end
  local pod = has.laser and moonlet.empower(ship, definitions.get("laser", has.laser) and has.laser or "base:straight")
  if pod then
    moonlet.set_level(pod, has.moonlet or 1)
  end
end

return gear
