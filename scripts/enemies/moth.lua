-- The moth: flutters to a spot, and spreads two wings of bullets that curve in and cross. It can start on either side.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1500
local FLIGHT_SPEED = 520
local WIND_UP = 0.5
local SPLAY, CURL = 42, 22 -- how far out each wing starts, and the degrees a second by which it turns back
local LIFE = 6 -- seconds; a bullet that lived longer would curve back into the field

local function spread_wings(self)
  local bearing = field.bearing(self, field.nearest_ship(self))
  for rank = 1, difficulty.pick(2, 3, 3) do
    for side = -1, 1, 2 do
      self:fire(rank == 2 and "base:petal_gold" or "base:petal", {
        count = difficulty.pick(6, 7, 8), spread = 44, angle = bearing + side * SPLAY, turn = -side * CURL,
        speed = 330 + 36 * rank, life = LIFE,
      })
    end
  end
end

define.enemy("base:moth", {
  sprite = "base:moth", hitbox = { circle = 44 }, health = 16, score = 400, threat = 4, blast = "base:blast_medium",
  run = function(self)
    local x = STATION_X + math.random(-120, 120)
    local seconds = 0.4 + math.abs(x - self.x) / FLIGHT_SPEED
    self.flip_x = x > self.x
    self:move{ to = { x = x, time = seconds, ease = "out" }, wave = { amplitude = 24, period = 0.7 } }
    wait(seconds)
    self.flip_x = false
    for _ = 1, 2 do
      telegraph.glow(self, WIND_UP)
      if field.fair_shot(self) then
        spread_wings(self)
      end
      wait(1.3)
    end
    self:move{ ax = -160, ay = self.y < field.MIDDLE and -260 or 260 }
  end,
})
