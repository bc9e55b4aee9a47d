-- The repair fleet. It circles a yard, and flies out to whatever is hurt near that.

local geometry = require("lib.geometry")
local posts = require("lib.posts")
local ship = require("lib.ship")
local sides = require("lib.sides")
local steer = require("lib.steer")
local units = require("lib.units")

local ORBIT = 150
local PATROL_RADIUS = 1100 -- from its yard
local REPAIR_RANGE = 70
local HEALTH, ENERGY = 14, 1 -- given and spent, each second

local function is_hurt(unit)
  return unit.alive and not unit.data.progress and unit.data.health < units.specs[unit.kind].health
end

local function mend(self, patient)
  local side = state.sides[self.team]
  local arrived = steer.approach(self, patient, units.specs[patient.kind].radius + REPAIR_RANGE)
  local ready = world.time >= (self.data.due or 0)
  if arrived and ready and side.energy >= ENERGY then
    self.data.due = world.time + 0.95
    sides.credit(side, 0, -ENERGY)
    units.heal(patient, HEALTH)
    fx.play("orrery:mend", { on = patient })
  end
end

ship.define("mender", {
  title = "Mender", about = "Three can circle a space yard. They repair all near it, for energy.",
  minerals = 45, energy = 40, seconds = 5,
  class = 102, health = 45, radius = 16, speed = 220, sight = 360, small = true, serves = "orrery:yard",
  idle = function(self, spec)
    local yard = posts.of(self, spec.serves)
    if not yard then
      return
    end
    local near = world.find{
      team = self.team, with = "orrery:unit", near = { at = yard.position, radius = PATROL_RADIUS },
    }
    local patient
    if not state.flaring then
      patient = geometry.nearest(self, near, function(unit)
        return unit ~= self and is_hurt(unit)
      end)
    end
    if patient then
      mend(self, patient)
    else
      steer.circle(self, yard, ORBIT)
    end
  end,
})
