-- The prism: it counts the shots that strike it, and fires a fan with a needle for each.
-- One good beam breaks it before it can.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local SPEED = 170
local WIND_UP = 0.5
local REST = 0.5
local SECONDS_TO_FILL = 2.2 -- after which it fires, even if nothing has struck it
local FEWEST_RAYS = 3
local DEGREES_PER_RAY = 11

local function refract(self)
  local count = math.min(FEWEST_RAYS + self.data.light, difficulty.pick(4, 7, 9))
  local fan = {
    aim = "player", count = count, spread = DEGREES_PER_RAY * (count - 1), speed = difficulty.pick(340, 440, 500),
  }
  self:fire("base:needle", fan)
  if difficulty.pick(false, false, true) then -- a slower fan fills the gaps
    fan.count = count - 1
    fan.spread = fan.spread - DEGREES_PER_RAY
    fan.speed = 0.7 * fan.speed
    self:fire("base:needle", fan)
  end
end

define.enemy("base:prism", {
  sprite = "base:prism", hitbox = { box = { 60, 108 } }, health = 10, score = 500, threat = 5, blast = "base:shatter",
  run = function(self)
    self:move{ vx = -SPEED, wave = { amplitude = 30, period = 3 } }
    while true do
      self.data.light = 0
      wait(REST)
      local full_at = world.time + SECONDS_TO_FILL
      while self.data.light == 0 and world.time < full_at do
        wait(0.1)
      end
      telegraph.glow(self, WIND_UP)
      if field.fair_shot(self) then
        refract(self)
      end
    end
  end,
  on_hit = function(self)
    self.data.light = self.data.light + 1
  end,
})
