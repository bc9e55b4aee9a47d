-- The geode: a stone that splits when it is broken, or else when it has come far enough.
-- Its halves spring apart, and spit across each other at the place where the ship was.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local SPEED = 230
local HALF_SPEED = 260
local SECONDS_TO_SPLIT = 3
local WIND_UP = 0.5
local LEAP = 190
local LEAP_SECONDS = 0.5
local HIGHEST = 60
local LOWEST = 970

local function split(self)
  for side = -1, 1, 2 do
    spawn("base:geode_half", { x = self.x, y = self.y + 24 * side, data = { side = side } })
  end
end

define.enemy("base:geode", {
  sprite = "base:geode", hitbox = { circle = 44 }, health = 4, score = 200, threat = 4, blast = "base:shatter",
  run = function(self)
    self:move{ vx = -SPEED }
    wait(SECONDS_TO_SPLIT)
    telegraph.glow(self, WIND_UP)
    fx.play("base:shatter", self.position)
    split(self)
    self:destroy()
  end,
  on_killed = split,
})

define.enemy("base:geode_half", {
  sprite = "base:geode_half", hitbox = { circle = 34 }, health = 2, score = 150, blast = "base:shatter",
  run = function(self)
    local side = self.data.side or 1
    self.flip_y = side < 0
    local y = math.max(HIGHEST, math.min(self.y + LEAP * side, LOWEST))
    self:move{ to = { y = y, time = LEAP_SECONDS, ease = "out" } }
    wait(LEAP_SECONDS)
    for _ = 1, difficulty.pick(1, 2, 2) do
      telegraph.glow(self, WIND_UP)
      if field.fair_shot(self) then
        self:fire("base:orb", {
          aim = "player", count = difficulty.pick(2, 3, 5),
          spread = difficulty.pick(24, 30, 56), speed = difficulty.pick(300, 380, 430),
        })
      end
      self:move{ vx = -HALF_SPEED }
      wait(0.7)
    end
  end,
})
