-- The bell: fires dense rings, each with a gap near a ship. Breaking it ends the bullets around it.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1640
local TOLLS = 4
local ENTRY_SECONDS = 1.2
local WIND_UP = 0.5
local PAUSE = 1.3
local CLEAR_RADIUS = 900 -- the radius within which its death ends bullets

local function toll(self)
  local gap = difficulty.pick(30, 20, 15)
  local side = math.random(2) == 1 and 1 or -1
  local bearing = field.bearing(self, field.nearest_ship(self)) + side * 0.7 * gap
  local ring = { count = difficulty.pick(60, 76, 88), spread = 360 - gap, angle = bearing + 180, speed = 320 }
  fx.play("base:toll", self.position)
  self:fire("base:pearl", ring)
  if difficulty.pick(false, true, true) then
    ring.speed = 298
    self:fire("base:star", ring)
  end
end

define.enemy("base:bell", {
  sprite = "base:bell", hitbox = { circle = 58 }, health = 90, score = 1500, threat = 10, blast = "base:last_toll",
  run = function(self)
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    self:move{ vx = -24, wave = { amplitude = 20, period = 3 } }
    for _ = 1, TOLLS do
      telegraph.glow(self, WIND_UP)
      if field.fair_shot(self) then
        toll(self)
      end
      wait(PAUSE)
    end
    self:move{ ay = -300 }
  end,
  on_killed = function(self)
    world.clear_bullets{ team = "enemy", near = { at = self.position, radius = CLEAR_RADIUS } }
  end,
})
