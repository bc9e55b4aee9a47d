-- The medusa: swims in strokes to get above a ship, and rains stings on what is below it.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STROKE = 230
local STROKE_SECONDS = 1.2
local LIFT = 70 -- the most that a stroke climbs or sinks
local HIGHEST = 270
local ABOVE = 220
local RANGE = 900
local WIND_UP = 0.5

local function rain(self)
  telegraph.glow(self, WIND_UP)
  if field.fair_shot(self) then
    self:fire("base:orb", {
      y = 50, angle = 125, count = difficulty.pick(3, 5, 6), spread = difficulty.pick(60, 90, 110),
      speed = 90, accel = 150,
    })
  end
end

define.enemy("base:medusa", {
  sprite = "base:medusa", hitbox = { circle = 38 }, health = 5, score = 300, blast = "base:splat",
  threat = 3,
  run = function(self)
    local resting = false
    while true do
      local ship = field.nearest_ship(self)
      local wanted = ship and math.max(HIGHEST, ship.y - ABOVE) or self.y
      local y = self.y + math.max(-LIFT, math.min(wanted - self.y, LIFT))
      self:move{ to = { x = self.x - STROKE * 0.7, y = y, time = STROKE_SECONDS, ease = "out" }, vx = -STROKE / 4 }
      resting = not resting
      if not resting and ship and math.abs(ship.x - self.x) < RANGE and field.fair_shot(self) then
        task(rain, self)
      end
      wait(STROKE_SECONDS)
    end
  end,
})
