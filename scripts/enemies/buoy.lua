-- The buoy: moors itself, and sends out slow rings with gaps that a ship in focus slips through.
-- With `data.quiet` it holds its fire, and is only something to lodge a Moonlet in.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1440 -- within the Moonlet's range from the left of the field
local ENTRY_SECONDS = 1.5
local WIND_UP = 0.6
local PAUSE = 0.8
local RINGS = 4

define.enemy("base:buoy", {
  sprite = "base:buoy", hitbox = { box = { 84, 132 } }, health = 56, score = 800, threat = 7,
  blast = "base:blast_medium", drop = "base:gem",
  run = function(self)
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    self:move{ wave = { amplitude = 14, period = 2.4 } }
    for ring = 1, RINGS do
      if self.data.quiet or not field.fair_shot(self) then
        wait(WIND_UP)
      else
        telegraph.glow(self, WIND_UP)
        self:fire("base:orb", { count = difficulty.pick(24, 32, 44), spread = 360, angle = 4 * ring, speed = 250 })
      end
      wait(PAUSE)
    end
    self:move{ ax = 260 }
  end,
})
