-- Turns a player's buttons into calls of their ship's weapon.
-- A ship's trigger is a task that runs only while a fire button is held.

local cues = require("lib.cues")
local definitions = require("lib.definitions")
local weapons = require("lib.weapons")

local TICKS_PER_SECOND = 60
local CHARGE_TICKS = 3 -- between updates of a charge

define.action("base:fire", { title = "Fire", keys = { "Space" }, buttons = { "A" }, bot = "charge" })
define.action("base:autofire", {
  title = "Rapid fire", keys = { "X" }, buttons = { "X" }, auto = true, yields_to = "base:fire",
})

define.entity("base:charge_glow", { sprite = "base:charge", layer = 11 })

local function definition(weapon)
  local def = definitions.get("weapon", weapon.id)
  if not def then
    error(("a ship has the unknown weapon %q"):format(weapon.id))
  end
  return def
end

---@param weapon { charge: number, glow: any }
local function set_charge(ship, weapon, charge)
  if charge == 0 then
    weapon.charge = 0
    if weapon.glow then
      weapon.glow:destroy()
      weapon.glow = false
    end
    return
  end
  local before = weapons.steps(weapon.charge)
  local steps = weapons.steps(charge)
  weapon.charge = charge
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

local function send_cues(player, weapon, def)
  local armed, problem = pcall(cues.arm, player, def, weapon.level)
  if not armed then
    error(("the preview or preview_release of weapon %q is wrong: %s"):format(weapon.id, tostring(problem)), 0)
  end
end

-- Tells the player's client what to preview, if the weapon or its level has changed.
local function update_cues(ship, weapon, def)
  if weapon.cued_id ~= weapon.id or weapon.cued_level ~= weapon.level then
    weapon.cued_id = weapon.id
    weapon.cued_level = weapon.level
    ship:task(send_cues, ship.player, weapon, def)
  end
end

local function shoot(ship, weapon, def)
  weapon.queued = false
  local cooldown = def.cooldown or weapons.DEFAULT_COOLDOWN
  local ticks = math.floor(cooldown * TICKS_PER_SECOND + 0.5)
  weapon.ready_tick = world.tick + math.max(1, ticks)
  if def.fire then
    ship:task(def.fire, ship, weapon.level)
  end
  emit("base:fired", ship)
end

local function trigger(ship)
  local weapon = ship:get("base:weapon")
  while weapon and ship.player do
    local def = definition(weapon)
    local held = ship.player:held("base:fire")
    local charge = held and weapons.charge(def, held) or 0
    update_cues(ship, weapon, def)
    set_charge(ship, weapon, charge)
    if not (weapon.queued or held or ship.player:held("base:autofire")) then
      return
    elseif charge == 0 and world.tick >= weapon.ready_tick then
      shoot(ship, weapon, def)
    end
    local ticks = charge > 0 and CHARGE_TICKS or weapon.ready_tick - world.tick
    wait(ticks / TICKS_PER_SECOND)
    weapon = ship:get("base:weapon")
  end
end

local function pull_trigger(ship)
  local weapon = ship:get("base:weapon")
  if weapon then
    if weapon.trigger then
      weapon.trigger:cancel()
    end
    weapon.trigger = ship:task(trigger, ship)
  end
end

on("base:launched", pull_trigger)
on("base:armed", pull_trigger)

on("action_pressed", function(player, action)
  if action ~= "base:fire" and action ~= "base:autofire" then
    return
  end
  local ship = player.entity
  local weapon = ship and ship:get("base:weapon")
  if ship and weapon then
    -- A tap just before the cooldown ends fires when it does, so that fast tapping loses no shots.
    local nearly_ready = weapon.ready_tick - world.tick <= weapons.BUFFER * TICKS_PER_SECOND
    weapon.queued = action == "base:fire" and nearly_ready
    pull_trigger(ship)
  end
end)

on("action_released", function(player, action, held)
  if action ~= "base:fire" then
    return
  end
  local ship = player.entity
  local weapon = ship and ship:get("base:weapon")
  if not weapon then
    return
  end
  local def = definition(weapon)
  if def.release then
    ship:task(def.release, ship, weapon.level, held, weapons.charge(def, held))
  end
  if weapon.charge > 0 and ship.alive then
    pull_trigger(ship)
  end
end)
