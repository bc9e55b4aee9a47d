-- The battery: a heavy twin turret. It turns slowly, shows its line of fire, and sends pairs of shells down it.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local battery = {}

local AT_REST, HOT, RECOILED = 1, 2, 3 -- the barrels' frames
local BARREL_LENGTH = 140
local TURN_SPEED = 110 -- degrees a second
local ELEVATION = 80

define.entity("base:barrels", { sprite = "base:barrels", team = "enemy", frame = AT_REST, layer = -2 })

---Turns a pair of barrels to an angle, warns, and fires. It waits until that is over.
---@param barrels Entity
---@param angle number
function battery.salvo(barrels, angle)
  local turn = (angle - barrels.angle + 180) % 360 - 180
  barrels:move{ spin = turn < 0 and -TURN_SPEED or TURN_SPEED }
  wait(math.abs(turn) / TURN_SPEED)
  barrels:move()
  barrels.angle = angle
  barrels.frame = HOT
  audio.play("base:lock_on", { x = barrels.x })
  telegraph.line(barrels, angle, 1900, difficulty.pick(0.9, 0.65, 0.55))

  local muzzle = vec(BARREL_LENGTH, 0):rotate(angle)
  barrels.frame = RECOILED
  fx.play("base:blast_small", barrels.position + muzzle)
  for speed = 640, difficulty.pick(640, 480, 400), -80 do
    barrels:fire("base:orb_big", { at = muzzle, angle = angle, count = 2, spread = 3, speed = speed })
  end
  barrels:fire("base:orb", { at = muzzle, angle = angle, count = difficulty.pick(2, 6, 8), spread = 54, speed = 360 })
  wait(0.25)
  barrels.frame = AT_REST
end

-- The bearing to a ship, kept ahead and clear of the hull.
local function aim(self)
  local bearing = field.bearing(self, field.random_ship())
  local lowest = self.flip_y and 180 - ELEVATION or 180
  if bearing < 90 and not self.flip_y then -- the ship is behind it, and below
    bearing = 360
  end
  return math.max(lowest, math.min(bearing, lowest + ELEVATION))
end

define.enemy("base:battery", {
  sprite = "base:battery", hitbox = { box = { 138, 84 } }, health = 24, score = 1000, blast = "base:hull_burst",
  components = { ["base:footing"] = { height = 45 } },
  run = function(self)
    wait() -- until the ship has set it the right way up
    local barrels = self:attach(spawn("base:barrels", { angle = 180 }), { x = -6, y = self.flip_y and 6 or -6 })
    barrels.flip_y = true
    while true do
      wait(0.5)
      local ship = field.nearest_ship(self)
      if ship and field.fair_shot(self) and self.x - ship.x > 3 * BARREL_LENGTH then
        battery.salvo(barrels, aim(self))
        wait(difficulty.pick(1.6, 1, 0.8))
      end
    end
  end,
})

return battery
