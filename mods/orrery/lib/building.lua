-- Defines buildings. One whose data has a `progress` is still a site: lib.construction finishes it.

local units = require("lib.units")
local weapons = require("lib.weapons")

local building = {}

local SIGHT = 600
local SITE_SIGHT = 360
local SITE_TINT = "#7fb4ffa0"
local AIM_SECONDS = 0.5

define.entity("orrery:gun", { visible = "remembered", layer = 6 })

local function stand_guard(self, spec)
  local gun
  if spec.gun then
    gun = self:attach(spawn("orrery:gun", { team = self.team, angle = -45 }))
    gun.sprite = "orrery:" .. self.team .. "_" .. spec.gun
  end
  while true do
    wait(AIM_SECONDS)
    local target = weapons.choose(self, spec.weapon.range + spec.radius)
    local angle = target and weapons.fire(self, spec.weapon, target)
    if angle and gun then
      gun.angle = math.floor(angle)
    end
  end
end

local function run(self, spec)
  if self.data.progress then
    self.tint = SITE_TINT
    self.sight = SITE_SIGHT
    while self.data.progress do
      wait_for("orrery:built")
    end
    self.tint = "#ffffff"
    self.sight = spec.sight
  end
  if spec.reach then
    units.ring(self, spec.reach, state.sides[self.team].color .. "70")
  end
  if spec.weapon then
    stand_guard(self, spec)
  end
end

---Defines a building. Its spec has a title, a line about it, health, radius and class, and a price in minerals,
---energy and seconds. It may have a weapon and a gun, a reach, a capacity, and the functions site and produce.
---@param name string
---@param spec table
function building.define(name, spec)
  spec.sight = spec.reach or spec.sight or SIGHT
  spec.layer = 5
  units.define(name, spec, "building", run)
end

---Returns a side's finished buildings whose spec has a field.
---@param team string
---@param field string
---@return Entity[]
function building.having(team, field)
  local list = {}
  for _, found in ipairs(world.find{ team = team, with = "orrery:building" }) do
    if units.specs[found.kind][field] and not found.data.progress then
      list[#list + 1] = found
    end
  end
  return list
end

---Tells whether something so far from a building is within its reach.
---@param depot Entity
---@param distance number
---@return boolean
function building.reaches(depot, distance)
  return distance <= units.specs[depot.kind].reach
end

return building
