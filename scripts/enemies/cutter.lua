-- The cutter: darts in, slides level with a ship, strafes straight ahead, and breaks away.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local DASH, DASH_SECONDS = 380, 0.7
local MOST_SLIDE, SLIDE_SECONDS = 220, 0.6
local WIND_UP = 0.35
local CLEARANCE = 70 -- that it keeps from a hull

local function slide(self)
  local ship = field.random_ship()
  local rise = math.max(-MOST_SLIDE, math.min(ship and ship.y - self.y or 0, MOST_SLIDE))
  if world.raycast(self.x, self.y, self.x - 60, self.y + rise + (rise < 0 and -CLEARANCE or CLEARANCE)) then
    rise = 0
  end
  self:move{ vx = -100, to = { y = self.y + rise, time = SLIDE_SECONDS, ease = "in_out" } }
  wait(SLIDE_SECONDS)
end

define.enemy("base:cutter", {
  sprite = "base:cutter", hitbox = { circle = 29 }, health = 3, score = 200, threat = 2,
  on_terrain = function(self)
    if self.data.breaking then
      fx.play("base:blast_small", { x = self.x, y = self.y })
      self:destroy()
    end
  end,
  run = function(self)
    self:move{ to = { x = self.x - DASH, y = self.y + (self.data.drop or 0), time = DASH_SECONDS, ease = "out" } }
    wait(DASH_SECONDS)
    slide(self)
    if field.fair_shot(self) then
      telegraph.glow(self, WIND_UP)
      for _ = 1, difficulty.pick(2, 3, 3) do
        self:fire("base:needle", {
          x = -45, angle = 180, count = difficulty.pick(1, 1, 3), spread = 24, speed = difficulty.pick(480, 620, 680),
        })
        wait(0.1)
      end
    end
    self.data.breaking = true
    self:move{ vx = -200, ax = -520, ay = self.y < field.MIDDLE and -70 or 70 }
  end,
})
