-- Tells a player's client what their weapon does, so that it shows each shot on the frame of the press.

local weapons = require("lib.weapons")

local cues = {}

local TICKS_PER_SECOND = 60

-- The first whole tick of holding at which a charge fills a step of the gauge.
local function tick_of_step(def, step)
  local seconds = weapons.CHARGE_DELAY + def.charge * step / weapons.CHARGE_STEPS
  local tick = math.floor(seconds * TICKS_PER_SECOND) - 1
  while weapons.steps(weapons.charge(def, tick / TICKS_PER_SECOND)) < step do
    tick = tick + 1
  end
  return tick
end

local function release_cue(def, level, step)
  if not (def.charge and def.preview_release) then
    return nil
  end
  local min_held = tick_of_step(def, step) / TICKS_PER_SECOND
  local max_held -- the last step has none
  if step < weapons.CHARGE_STEPS then
    max_held = (tick_of_step(def, step + 1) - 1) / TICKS_PER_SECOND
  end
  return {
    action = "base:fire", release = true, min_held = min_held, max_held = max_held,
    volleys = def.preview_release(level, step),
  }
end

---Describes a weapon to a player's client. Without a `preview`, that shows only a flash.
---@param player Player
---@param def WeaponDef
---@param level integer
function cues.arm(player, def, level)
  local cue = { cooldown = def.cooldown or weapons.DEFAULT_COOLDOWN, x = weapons.NOSE }
  if def.preview then
    cue.volleys = def.preview(level)
  elseif def.fire then
    cue.effect = "base:flash"
  end
  cue.action = "base:autofire"
  player:cue("autofire", cue)
  cue.action = "base:fire"
  cue.buffer = weapons.BUFFER
  cue.max_held = def.charge and weapons.CHARGE_DELAY
  player:cue("fire", cue)
  for step = 1, weapons.CHARGE_STEPS do
    player:cue("release" .. step, release_cue(def, level, step))
  end
end

---Tells a player's client that their buttons fire nothing.
---@param player Player
function cues.disarm(player)
  cues.arm(player, {}, 1)
end

return cues
