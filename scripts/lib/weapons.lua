-- What a ship fires. rules/firing.lua pulls the trigger.

local definitions = require("lib.definitions")

local weapons = {}

weapons.NOSE = 48 -- from a ship's centre to its muzzle
weapons.CHARGE_STEPS = 5
weapons.CHARGE_DELAY = 0.3 -- a press that is shorter than this only fires
weapons.DEFAULT_COOLDOWN = 0.15
weapons.BUFFER = 0.15 -- how long before its cooldown ends a tap may come, and still fire

local DEFAULT_LEVELS = 3

define.component("base:weapon", {
  id = "base:blaster",
  level = 1,
  ready_tick = 0, -- when its cooldown ends
  queued = false, -- a press is waiting for the cooldown to end
  charge = 0, -- from 0 to 1
  trigger = false, -- the task that fires it
  glow = false, -- the entity that shows the charge
  cued_id = "", -- what its player's client has been told to expect
  cued_level = 0,
})

---Gives a ship a weapon in place of its own.
---@param ship Entity
---@param id string
---@param level? integer By default it keeps its level, as far as the new weapon has as many.
function weapons.equip(ship, id, level)
  local def = definitions.get("weapon", id)
  if not def then
    local known = table.concat(lookup.all("weapon"), ", ")
    error(("there is no weapon %q; there are %s"):format(tostring(id), known), 2)
  end
  local weapon = ship:add("base:weapon", { id = id })
  weapon.level = math.min(level or weapon.level, def.levels or DEFAULT_LEVELS)
  emit("base:armed", ship)
end

---Raises a ship's weapon by one level, up to its last.
---@param ship Entity
function weapons.power_up(ship)
  local weapon = ship:get("base:weapon")
  weapons.equip(ship, weapon.id, weapon.level + 1)
end

---Fires volleys in the form that a weapon's `preview` returns.
---@param ship Entity
---@param volleys CueVolley[]
function weapons.fire(ship, volleys)
  for _, volley in ipairs(volleys) do
    ship:fire(volley.bullet, definitions.without(volley, { bullet = true }))
  end
end

---Returns how far a weapon has charged after being held for some seconds, from 0 to 1.
---@param def table The weapon's definition.
---@param held number
---@return number
function weapons.charge(def, held)
  if not def.charge or held <= weapons.CHARGE_DELAY then
    return 0
  end
  return math.min(1, (held - weapons.CHARGE_DELAY) / def.charge)
end

---Returns how many of the gauge's five steps a charge fills.
---@param charge number
---@return integer
function weapons.steps(charge)
  return math.floor(charge * weapons.CHARGE_STEPS)
end

return weapons
