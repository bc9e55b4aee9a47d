-- The cutter: darts in, slides level with a ship, strafes straight ahead, and breaks away.
-- With `data.pursuing` it first overtakes from the left; `data.drop` is how far it falls as it leaves a hangar.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")
local terrain = require("lib.terrain")

local DASH = 380
local DASH_SECONDS = 0.7
local MOST_SLIDE = 220
local SLIDE_SECONDS = 0.6
local OVERTAKE_SECONDS = 2.2
local TURN_X = 1800
local WIND_UP = 0.35
local PARTING_SECONDS = 1.2
local CLEARANCE = 70 -- that it keeps from a hull

local function arrive(self)
  if self.data.pursuing then
    self.flip_x = true
    self:move{ to = { x = TURN_X, time = OVERTAKE_SECONDS, ease = "out" } }
    wait(OVERTAKE_SECONDS)
    self.flip_x = false
  else
    self:move{ to = { at = self.position + vec(-DASH, self.data.drop or 0), time = DASH_SECONDS, ease = "out" } }
    wait(DASH_SECONDS)
  end
end

local function slide(self)
  local ship = field.random_ship()
  local wanted = ship and ship.y - self.y or 0
  local rise = math.max(-MOST_SLIDE, math.min(wanted, MOST_SLIDE))
  local clearance = rise < 0 and -CLEARANCE or CLEARANCE
  if world.raycast(self.position, self.position + vec(-60, rise + clearance)) then
    rise = 0
  end
  self:move{ vx = -100, to = { y = self.y + rise, time = SLIDE_SECONDS, ease = "in_out" } }
  wait(SLIDE_SECONDS)
end

define.enemy("base:cutter", {
  sprite = "base:cutter", hitbox = { circle = 29 }, health = 3, score = 200, threat = 2,
  on_terrain = function(self)
    if self.data.breaking then
      terrain.crash(self)
    end
  end,
  run = function(self)
    arrive(self)
    slide(self)
    if field.fair_shot(self) then
      telegraph.glow(self, WIND_UP)
      for _ = 1, difficulty.pick(2, 3, 3) do
        self:fire("base:needle", {
          x = -45, angle = 180, count = difficulty.pick(1, 2, 3), spread = difficulty.pick(0, 8, 24),
          speed = difficulty.pick(520, 640, 680),
        })
        wait(0.1)
      end
    end
    self.data.breaking = true
    self:move{ vx = -200, ax = -520, ay = self.y < field.MIDDLE and -70 or 70 }
    wait(PARTING_SECONDS)
    if difficulty.pick(false, true, true) and field.fair_shot(self) then
      self:fire("base:orb", { aim = "player", speed = 440 })
    end
  end,
})
