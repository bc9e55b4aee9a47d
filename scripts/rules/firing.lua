-- Turns a player's buttons into calls of their ship's weapon.

local cues = require("lib.cues")
local definitions = require("lib.definitions")
local weapons = require("lib.weapons")

local TICKS_PER_SECOND = 60

define.action("base:fire", { title = "Fire", keys = { "Space" }, buttons = { "A" }, bot = "charge" })
define.action("base:autofire", { title = "Auto-fire", keys = { "X" }, buttons = { "X" } })

define.entity("base:charge_glow", { sprite = "base:charge", layer = 11 })

local function definition(weapon)
  return definitions.get("weapon", weapon.id) or error(("a ship has the unknown weapon %q"):format(weapon.id))
end

---@param weapon { charge: number, glow: any }
local function set_charge(ship, weapon, charge)
  local before, steps = weapons.steps(weapon.charge), weapons.steps(charge)
  weapon.charge = charge
  if charge == 0 then
    if weapon.glow then
      weapon.glow:destroy()
      weapon.glow = false
    end
    return
  end
  if not (weapon.glow and weapon.glow.alive) then
    weapon.glow = ship:attach(spawn("base:charge_glow"), { x = weapons.NOSE + 18 })
    before = -1
  end
  if steps > before then
    weapon.glow.scale = 0.5 + 0.2 * steps
    if charge == 1 then
      audio.play("base:charge_full", { x = ship.x })
      ship:flash("#bfeaff", 0.12)
    else
      audio.play("base:charge", { x = ship.x, pitch = 1 + 0.19 * steps })
    end
  end
end

local function operate(ship, player)
  local weapon = ship:get("base:weapon")
  local def = definition(weapon)
  if weapon.cued_id ~= weapon.id or weapon.cued_level ~= weapon.level then
    weapon.cued_id, weapon.cued_level = weapon.id, weapon.level
    ship:task(cues.arm, player, def, weapon.level)
  end
  local held = player:held("base:fire")
  local charge = held and weapons.charge(def, held) or 0
  set_charge(ship, weapon, charge)

  local wanted = weapon.queued or held or player:held("base:autofire")
  if wanted and charge == 0 and world.tick >= weapon.ready_tick then
    weapon.queued = false
    weapon.ready_tick = world.tick + math.floor((def.cooldown or weapons.DEFAULT_COOLDOWN) * TICKS_PER_SECOND + 0.5)
    if def.fire then
      ship:task(def.fire, ship, weapon.level)
    end
    emit("base:fired", ship)
  end
end

define.system("base:firing", {
  with = { "base:weapon" },
  run = function(ships)
    for _, ship in ipairs(ships) do
      if ship.alive and ship.player then
        operate(ship, ship.player)
      end
    end
  end,
})

-- A tap just before the cooldown ends fires when it does, so that fast tapping loses no shots.
on("action_pressed", function(player, action)
  local weapon = action == "base:fire" and player.entity and player.entity:get("base:weapon")
  if weapon then
    weapon.queued = weapon.ready_tick - world.tick <= weapons.BUFFER * TICKS_PER_SECOND
  end
end)

on("action_released", function(player, action, held)
  local ship = player.entity
  local weapon = action == "base:fire" and ship and ship:get("base:weapon")
  if not weapon then
    return
  end
  local def = definition(weapon)
  if def.release then
    ship:task(def.release, ship, weapon.level, held, weapons.charge(def, held))
  end
end)
