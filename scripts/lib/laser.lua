-- A beam that crosses the whole field, leftward from what fires it.

local damage = require("lib.damage")

local laser = {}

local LENGTH = 1728 -- that of its sprite
local THICKNESS = 42
local LAYER = 20
local CHARGE_STEPS = 8

define.entity("base:laser_head", { sprite = "base:laser_head", layer = LAYER + 1 })

-- It hurts nobody, but has a hitbox so that bots heed it as players do.
define.entity("base:laser_warning", {
  team = "enemy", hitbox = { box = { LENGTH, THICKNESS } }, sensor = true, role = "obstacle",
  shape = { box = { LENGTH, THICKNESS }, color = "#ff4fa860" }, blink = true, layer = LAYER,
})

define.entity("base:laser", {
  sprite = "base:laser_beam", layer = LAYER,
  team = "enemy", hitbox = { box = { LENGTH, THICKNESS } }, sensor = true, role = "obstacle",
  touches = { "player" }, on_touch = damage.ram,
})

---Shows where the beam will be, while light gathers. It waits, and returns the flare to pass to `laser.fire`.
---@param emitter Entity
---@param seconds number
---@return Entity
function laser.charge(emitter, seconds)
  local head = emitter:attach(spawn("base:laser_head"))
  local warning = head:attach(spawn("base:laser_warning"), { x = -LENGTH / 2 })
  audio.play("base:laser_charge", { x = emitter.x })
  for step = 1, CHARGE_STEPS do
    head.scale = step / CHARGE_STEPS
    wait(seconds / CHARGE_STEPS)
  end
  warning:destroy()
  return head
end

---Fires the beam, which moves with its emitter, and waits until it is over.
---@param head Entity What `laser.charge` returned.
---@param seconds number
function laser.fire(head, seconds)
  head:attach(spawn("base:laser"), { x = -LENGTH / 2 })
  audio.play("base:laser", { x = head.x })
  fx.shake(6, seconds)
  wait(seconds)
  head:destroy()
end

return laser
