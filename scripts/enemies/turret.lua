-- The turret: rides on a floor or a ceiling, and follows the nearest ship with its barrel.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local HINGE = -9
local BARREL_LENGTH = 45
local AIM_SECONDS = 0.1
local WIND_UP = 0.3

define.entity("base:turret_barrel", { sprite = "base:turret_barrel", layer = -1 })

-- The bearing to the nearest ship, kept to the side of the ground that the turret is on.
local function aim(self)
  local bearing = field.bearing(self, field.nearest_ship(self))
  local points_down = bearing < 180
  if points_down ~= self.flip_y then -- into the ground
    local points_left = bearing > 90 and bearing < 270
    return points_left and 180 or 0
  end
  return bearing
end

define.enemy("base:turret", {
  sprite = "base:turret", hitbox = { box = { 72, 54 } }, health = 4, score = 300, blast = "base:blast_medium",
  components = { ["base:footing"] = { height = 24 } },
  run = function(self)
    wait() -- until the ground has set it the right way up
    local hinge = vec(0, self.flip_y and -HINGE or HINGE)
    local barrel = self:attach(spawn("base:turret_barrel"), hinge)
    local fire_at = world.time + 1.5 + math.random()
    while true do
      barrel.angle = aim(self)
      if world.time >= fire_at and field.fair_shot(self) then
        telegraph.glow(barrel, WIND_UP)
        local muzzle = hinge + vec(BARREL_LENGTH, 0):rotate(barrel.angle)
        for _ = 1, difficulty.pick(1, 2, 3) do
          self:fire("base:orb", { at = muzzle, angle = barrel.angle, speed = difficulty.pick(300, 380, 460) })
          wait(0.14)
        end
        fire_at = world.time + difficulty.pick(3.2, 2.5, 1.8)
      end
      wait(AIM_SECONDS)
    end
  end,
})
