-- The censer: swings from the roof on a chain, and leaves a winding trail of incense that drifts to the left.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local DRIFT = 150
local SWING, PERIOD = 30, 3.6 -- degrees to either side, and seconds there and back
local STEPS = 12
local ROOF = -90
local CHAIN_Y = -510

define.entity("base:censer_chain", { sprite = "base:censer_chain", layer = -7 })

-- The engine has no pendulum motion, so each short piece of a swing is an orbit about the hook.
local function swing_to(self, angle, seconds)
  local present = (self.angle + 180) % 360 - 180
  local rate = (angle - present) / seconds
  local hook = self.position + vec(0, -self.data.length):rotate(self.angle)
  self:move{ vx = -DRIFT, spin = rate, orbit = { around = hook, period = 360 / rate } }
  wait(seconds)
end

define.enemy("base:censer", {
  sprite = "base:censer", hitbox = { circle = 46 }, health = 30, score = 800, threat = 7, blast = "base:blast_medium",
  run = function(self)
    self.data.length = self.data.length or self.y - ROOF
    self:attach(spawn("base:censer_chain"), { y = CHAIN_Y, rotate = true })
    for step = 1, math.huge do
      swing_to(self, SWING * math.sin(2 * math.pi * (step + 0.1) / STEPS), PERIOD / STEPS)
      if step % difficulty.pick(3, 2, 1) == 0 and field.fair_shot(self) then
        self:fire("base:pearl", {
          angle = 180 - self.angle, count = difficulty.pick(5, 7, 6), spread = 100, speed = 110, accel = 60,
        })
      end
    end
  end,
})
