-- What ships and buildings share: a spec of numbers, a side's colours, and a hull that can be lost.

local sides = require("lib.sides")

local units = {}

local INSPIRED_HARM = 0.75 -- the share of damage that is taken near a command ship
local FLASH_GAP = 0.5 -- the least seconds between flashes, as each is sent to the players
local ALARM_GAP = 20 -- the least seconds between a side's alarms
local LARGE = 45 -- the radius from which a wreck is a big one
local GAUGE_STEPS = 32

---Each kind's spec, by the id of its entity.
---@type table<string, table>
units.specs = {}
---The same, in the order of defining.
---@type table[]
units.list = {}

for _, tag in ipairs{ "unit", "ship", "building", "armed" } do
  define.component("orrery:" .. tag, {})
end

-- A circle that only its own side is shown.
define.entity("orrery:ring", { visible = "team", layer = -15 })

---Gives a unit a circle that shows how far something of it reaches.
---@param unit Entity
---@param radius number
---@param color string
function units.ring(unit, radius, color)
  local ring = unit:attach(spawn("orrery:ring", { team = unit.team }))
  ring.shape = { circle = radius, width = 6, color = color }
end

local function set_health(unit, health)
  local full = units.specs[unit.kind].health
  unit.data.health = math.min(health, full)
  local gauge = math.ceil(GAUGE_STEPS * unit.data.health / full) / GAUGE_STEPS
  if gauge ~= unit.gauge then
    unit.gauge = gauge
  end
end

---Blows a unit up.
---@param unit Entity
function units.wreck(unit)
  local is_large = units.specs[unit.kind].radius >= LARGE
  fx.play(is_large and "orrery:ruin" or "orrery:wreck", unit.position)
  unit:destroy()
end

---Takes health from a unit, and wrecks it at none.
---@param unit Entity
---@param amount number
function units.harm(unit, amount)
  local data = unit.data
  local now = world.time
  if (data.inspired or 0) > now then
    amount = amount * INSPIRED_HARM
  end
  local health = data.health - amount
  if health <= 0 then
    units.wreck(unit)
    return
  end
  set_health(unit, health)
  if now >= (data.flashed or 0) then
    data.flashed = now + FLASH_GAP
    unit:flash()
  end
end

---Gives health back.
---@param unit Entity
---@param amount number
function units.heal(unit, amount)
  set_health(unit, unit.data.health + amount)
end

---Harms the units within a circle.
---@param centre Spot
---@param radius number
---@param amount number
---@param tag? string The component that they must have.
function units.harm_near(centre, radius, amount, tag)
  local near = { x = centre.x, y = centre.y, radius = radius }
  for _, unit in ipairs(world.find{ with = tag or "orrery:unit", near = near }) do
    units.harm(unit, amount)
  end
end

local function on_hit(self, hit)
  local side = state.sides[self.team]
  if world.time >= side.alarm_due and self.kind ~= "orrery:scout" then
    side.trouble = { x = self.x, y = self.y }
    side.alarm_due = world.time + ALARM_GAP
    sides.tell(side, units.specs[self.kind].title .. " under attack! {orrery:trouble} goes there.", "orrery:alarm")
  end
  units.harm(self, hit.damage)
end

---Defines a kind of unit, for lib.ship and lib.building.
---@param name string
---@param spec table
---@param tag "ship"|"building"
---@param run fun(self: Entity, spec: table) Its task, which a reload may start again.
function units.define(name, spec, tag, run)
  spec.name = name
  spec.id = "orrery:" .. name
  spec.tag = tag
  units.specs[spec.id] = spec
  units.list[#units.list + 1] = spec
  define.entity(spec.id, {
    hitbox = { circle = spec.radius },
    selectable = spec.class,
    sight = spec.sight,
    layer = spec.layer,
    visible = tag == "building" and "remembered" or "sight",
    components = { ["orrery:unit"] = {}, ["orrery:" .. tag] = {}, ["orrery:armed"] = spec.weapon and {} or nil },
    on_hit = on_hit,
    run = function(self)
      self.sprite = "orrery:" .. self.team .. "_" .. name
      self.blip = state.sides[self.team].color
      set_health(self, self.data.health or spec.health)
      run(self, spec)
    end,
  })
end

---Returns a side's units of a kind, built or not.
---@param side table
---@param kind string
---@return Entity[]
function units.owned(side, kind)
  return world.find{ team = side.team, kind = kind }
end

---Returns what a list of units cost.
---@param list Entity[]
---@return number
function units.worth(list)
  local sum = 0
  for _, unit in ipairs(list) do
    local spec = units.specs[unit.kind]
    sum = sum + (spec.minerals or 0) + (spec.energy or 0)
  end
  return sum
end

return units
