-- The wingnut: moves only at right angles. It flies level, steps to a ship's height, and goes on.
-- With `data.heading` of 1, it flies to the right.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local terrain = require("lib.terrain")

local SPEED = 400
local SPEED_FROM_BEHIND = 300
local STEP_SPEED = 520
local LEG_SECONDS = 1.3
local LONGEST_STEP = 260

local function step(self)
  local ship = field.nearest_ship(self)
  local rise = ship and math.max(-LONGEST_STEP, math.min(ship.y - self.y, LONGEST_STEP)) or 0
  if rise ~= 0 and not world.raycast(self.x, self.y, self.x, self.y + 1.2 * rise) then
    self:move{ to = { y = self.y + rise, speed = STEP_SPEED } }
    wait(math.abs(rise) / STEP_SPEED)
  end
end

define.enemy("base:wingnut", {
  sprite = "base:wingnut", hitbox = { circle = 26 }, health = 1, score = 150, threat = 1.5,
  on_terrain = terrain.crash,
  run = function(self)
    local vx = self.data.heading == 1 and SPEED_FROM_BEHIND or -SPEED
    for _ = 1, difficulty.pick(1, 2, 3) do
      self:move{ vx = vx }
      wait(LEG_SECONDS)
      step(self)
      if math.random() < difficulty.pick(0.1, 0.35, 0.6) and field.fair_shot(self) then
        self:fire("base:orb", { aim = "player", speed = 400 })
      end
    end
    self:move{ vx = vx }
  end,
})
