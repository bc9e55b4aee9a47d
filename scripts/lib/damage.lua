-- The one way in which anything is hurt.

local damage = {}

local RAM_DAMAGE = 3 -- what an enemy takes from what it runs into
local SECONDS_SAFE_AFTER_SHIELD = 1.5

define.component("base:health", {
  current = 1,
  max = 1,
  shields = 0, -- each stops one blow, of any size
  armoured = false, -- shots glance off it: only its weak points let them in
  lingers = false, -- it is not destroyed when it is killed, and must destroy itself
})

-- Shots at it hurt its parent.
define.component("base:weak_point", { open = true })

-- Nothing hurts it until the seconds have run out.
define.component("base:protected", { seconds = 0 })

---@class Damage
---@field amount number
---@field source? Entity What dealt it, which may have died since.
---@field part? Entity The weak point that was struck.

local function is_finite(value)
  return type(value) == "number" and value - value == 0 -- for an infinity or NaN, the difference is NaN
end

---Hurts an entity that has `base:health`. It emits `base:damage`, whose handlers may change the table, and then
---`base:killed` if that is fatal. It does nothing to one that is dead or protected.
---@param target Entity
---@param blow Damage
---@return boolean hurt
function damage.deal(target, blow)
  if type(blow) ~= "table" or not is_finite(blow.amount) then
    error("damage.deal needs a table with a finite amount, such as { amount = 1, source = self }", 2)
  end
  local health = target.alive and target:get("base:health")
  if not health or health.current <= 0 or target:get("base:protected") then
    return false
  end

  local amount = blow.amount
  emit("base:damage", target, blow)
  if not is_finite(blow.amount) then -- an error here would be blamed on the caller, and stop all damage
    print(("a handler of base:damage set the amount to %s, which is ignored"):format(tostring(blow.amount)))
    blow.amount = amount
  end
  if not target.alive or health.current <= 0 or blow.amount <= 0 then
    return false
  end
  if health.shields > 0 then
    health.shields = health.shields - 1
    damage.protect(target, SECONDS_SAFE_AFTER_SHIELD)
    fx.play("base:shield_break", target.position)
    return false
  end

  health.current = math.max(0, health.current - blow.amount)
  if health.current > 0 then
    if blow.part and blow.part.alive then
      blow.part:flash()
    else
      target:flash()
    end
    return true
  end
  emit("base:killed", target, blow)
  if not health.lingers then
    target:destroy()
  end
  return true
end

---Lands a shot on a body, its armour or its weak point, and shows which. It serves as an entity's `on_hit`.
---@param target Entity
---@param hit { damage: number, source: Entity?, at: Vec?, x: number?, y: number? } Give `at`, or `x` and `y`.
function damage.strike(target, hit)
  local health = target:get("base:health")
  local weak_point = target:get("base:weak_point")
  local hurt = false
  if weak_point and weak_point.open and target.parent then
    hurt = damage.deal(target.parent, { amount = hit.damage, source = hit.source, part = target })
  elseif health and not health.armoured then
    hurt = damage.deal(target, { amount = hit.damage, source = hit.source })
  end
  fx.play(hurt and "base:impact" or "base:deflect", hit.at or { x = hit.x, y = hit.y })
end

---Hurts what a body runs into, and the body too unless it is armoured. It serves as an entity's `on_touch`.
---@param body Entity
---@param other Entity
function damage.ram(body, other)
  if other.sensor or not other:get("base:health") then
    return
  end
  damage.deal(other, { amount = 1, source = body })
  local health = body:get("base:health")
  if health and not health.armoured then
    damage.deal(body, { amount = RAM_DAMAGE, source = other })
  end
end

---Makes an entity blink, and lets nothing hurt it, for some seconds.
---@param entity Entity
---@param seconds number
function damage.protect(entity, seconds)
  local protected = entity:add("base:protected")
  protected.seconds = math.max(protected.seconds, seconds)
  entity.blink = true
  entity.sensor = true
end

return damage
