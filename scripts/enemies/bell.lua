-- The bell: tolls close-set rings, each with a doorway near a ship. Breaking it ends the bullets around it.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1640
local TOLLS = 4
local ENTRY_SECONDS, WIND_UP, PAUSE = 1.2, 0.5, 1.3
local SILENCE = 900 -- the radius within which its death ends bullets

local function toll(self)
  local doorway = difficulty.pick(30, 20, 15)
  local bearing = field.bearing(self, field.nearest_ship(self)) + (math.random(2) == 1 and 1 or -1) * 0.7 * doorway
  local ring = { count = difficulty.pick(60, 76, 88), spread = 360 - doorway, angle = bearing + 180, speed = 320 }
  fx.play("base:toll", { x = self.x, y = self.y })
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
    world.clear_bullets{ team = "enemy", near = { x = self.x, y = self.y, radius = SILENCE } }
  end,
})
