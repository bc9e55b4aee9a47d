-- Each claw in turn opens, shows its line, and lunges at where a ship was.

local arm = require("bosses.harbourmaster.arm")
local body = require("bosses.harbourmaster.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local REACH = 1100
local LUNGE_SECONDS = 0.55
local HOLD_SECONDS = 0.3
local RETURN_SECONDS = 0.8
local ARC = 50 -- how far a claw turns from straight ahead

local function grab(self, limb)
  local claw = limb.claw
  local ship = field.random_ship()
  local angle = field.leftward_bearing(claw, ship, ARC)
  local distance = ship and math.min(field.distance(claw, ship), REACH) or REACH
  arm.open(limb, angle)
  audio.play("base:lock_on", { x = claw.x })
  telegraph.line(claw, angle, distance + 2 * arm.GRIP, difficulty.pick(1.1, 0.8, 0.6))

  local goal = claw.position + vec(distance, 0):rotate(angle)
  audio.play("base:dash", { x = claw.x })
  arm.lunge(limb, goal - self.position, LUNGE_SECONDS)
  audio.play("base:clang", { x = claw.x })
  fx.shake(8, 0.2)
  wait(HOLD_SECONDS)
  arm.rest(limb, RETURN_SECONDS)
  wait(RETURN_SECONDS / 2)
end

return function(self)
  self:move()
  body.shut_eye(self)
  for _, limb in ipairs(self.data.arms) do
    grab(self, limb)
  end
end
