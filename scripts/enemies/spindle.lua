-- The spindle: rolls in, and unwinds a spiral. A `data.direction` of -1 turns it the other way.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1560
local ENTRY_SECONDS = 1.1
local WIND_UP = 0.6
local SPIRAL_SECONDS = 4
local DEGREES_PER_SECOND = 52

define.enemy("base:spindle", {
  sprite = "base:spindle", hitbox = { circle = 54 }, health = 64, score = 900, threat = 8, blast = "base:blast_medium",
  run = function(self)
    local direction = self.data.direction or 1
    local bullet = direction > 0 and "base:petal" or "base:petal_gold"
    local interval = difficulty.pick(0.19, 0.15, 0.13)
    self.flip_y = direction < 0
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    telegraph.glow(self, WIND_UP)
    for time = 0, SPIRAL_SECONDS, interval do
      if field.fair_shot(self) then
        self:fire(bullet, {
          count = difficulty.pick(9, 11, 13), spread = 360, angle = direction * DEGREES_PER_SECOND * time,
          speed = difficulty.pick(310, 340, 360), turn = direction * difficulty.pick(0, -5, -8),
        })
      end
      wait(interval)
    end
    self:move{ ax = -300 }
  end,
})
