-- Homing missiles, which leave with whatever else a ship fires. A bullet cannot steer, so each is an entity.

local damage = require("lib.damage")
local field = require("lib.field")

local RELOAD_SECONDS = 1.1
local DAMAGE = 2
local SPEED = 900
local TURN = 330
local LAUNCH_ANGLES = { 35, -35 }
local FUEL_SECONDS = 2.5
local TARGET_CHOICES = 10 -- how many times in its flight it chooses a target

define.component("base:missile_rack", { count = 0, ready_at = 0 })

local function choose_target(self)
  local near = self.position
  local target = world.nearest{ team = "enemy", with = "base:weak_point", near = near }
    or world.nearest{ team = "enemy", with = "base:health", near = near }
  return target and field.contains(target) and target
end

local function burn_out(self)
  fx.play("base:smoulder", self.position)
  self:destroy()
end

define.entity("base:homing_missile", {
  sprite = "base:missile", hitbox = { circle = 12 }, sensor = true, role = "harmless",
  team = "missile", -- not "player", or enemies would aim at it
  touches = { "enemy" },

  run = function(self)
    self:move{ velocity = vec(SPEED, 0):rotate(self.angle), face = true }
    for _ = 1, TARGET_CHOICES do
      local target = choose_target(self)
      if target then
        self:move{ chase = { target = target, speed = SPEED, turn = TURN }, face = true }
      end
      wait(FUEL_SECONDS / TARGET_CHOICES)
    end
    burn_out(self)
  end,

  on_touch = function(self, other)
    if not other.sensor then
      damage.strike(other, { damage = DAMAGE, source = self.data.ship, at = self.position })
      burn_out(self)
    end
  end,

  on_terrain = burn_out,
})

on("base:fired", function(ship)
  local rack = ship.alive and ship:get("base:missile_rack")
  if not rack or world.time < rack.ready_at then
    return
  end
  rack.ready_at = world.time + RELOAD_SECONDS
  audio.play("base:missile", { x = ship.x })
  for i = 1, math.min(rack.count, #LAUNCH_ANGLES) do
    spawn("base:homing_missile", { at = ship.position, angle = LAUNCH_ANGLES[i], data = { ship = ship } })
  end
end)
