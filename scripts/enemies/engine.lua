-- One of the warship's engines. It idles until its wave has it flare, and its plume then burns across the field.

local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local engine = {}

local MOUTH = -93
local REACH = 1200
local THICKNESS = 108
local BURN_SECONDS = 1.3

define.entity("base:pilot_flame", { sprite = "base:pilot_flame", layer = -1 })
define.entity("base:plume", { sprite = "base:plume", layer = 8 })

-- It hurts nobody, but has a hitbox so that bots heed it as players do.
define.entity("base:plume_warning", {
  team = "enemy", hitbox = { box = { REACH, THICKNESS } }, sensor = true, role = "obstacle",
  shape = { box = { REACH, THICKNESS }, color = "#ff4fa878" }, blink = true, layer = -2,
})

define.entity("base:plume_heat", {
  team = "enemy", hitbox = { box = { REACH, THICKNESS } }, sensor = true, role = "obstacle",
  touches = { "player" }, on_touch = damage.ram,
})

define.enemy("base:engine", {
  sprite = "base:engine", hitbox = { box = { 200, 180 } }, health = 40, score = 2000, blast = "base:hull_burst",
  run = function(self)
    self:attach(spawn("base:pilot_flame"), { x = MOUTH })
  end,
})

---Warns, burns, and fires a fan as the flame dies. It waits until that is over.
---@param self Entity
function engine.flare(self)
  local warning = self:attach(spawn("base:plume_warning"), { x = MOUTH - REACH / 2 })
  audio.play("base:laser_charge", { x = self.x, pitch = 0.7 })
  wait(difficulty.pick(1.4, 1.1, 0.9))
  warning:destroy()

  local plume = self:attach(spawn("base:plume"), { x = MOUTH })
  plume:attach(spawn("base:plume_heat"), { x = -REACH / 2 })
  audio.play("base:laser", { x = self.x, pitch = 0.55 })
  fx.shake(5, BURN_SECONDS)
  wait(BURN_SECONDS)
  plume:destroy()
  if field.fair_shot(self) then
    self:fire("base:orb", { x = MOUTH, angle = 180, count = difficulty.pick(4, 7, 9), spread = 70, speed = 340 })
  end
end

return engine
