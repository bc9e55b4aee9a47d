-- The orrery: a great shepherd that holds its place among orbits that fill the field, and leaves if it is not killed.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local orbits = require("stages.stage4.orbits")
local telegraph = require("lib.telegraph")

local STATION_X = 1240
local ENTRY_SECONDS = 3.5
local VOLLEYS = 6
local WIND_UP = 0.6
local PAUSE = 0.9
local EXIT_THRUST = 160
local EXIT_SECONDS = 5.2

local function rings()
  local moons = { id = "base:hail", count = difficulty.pick(1, 2, 3), radius = 96, period = 2.4 }
  return {
    { id = "base:hail", count = difficulty.pick(4, 6, 8), radius = 190, period = 4 },
    { id = "base:berg", count = difficulty.pick(3, 4, 5), radius = 420, period = -9, moons = moons },
  }
end

-- Fires rings whose bullets curve.
local function spiral(self, direction)
  for _ = 1, difficulty.pick(1, 2, 4) do
    self:fire("base:orb_big", {
      aim = "player", count = 14, spread = 360, speed = 340, turn = 14 * direction, life = 6,
    })
    wait(0.2)
  end
end

define.enemy("base:orrery", {
  sprite = "base:orrery", hitbox = { circle = 102 }, health = 140,
  score = 5000, blast = "base:shatter_big", drop = "base:gem",
  run = function(self)
    self:remove("base:transient") -- it would be removed while its rocks were still in sight
    orbits.surround(self, rings())
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS - PAUSE)
    for i = 1, VOLLEYS do
      telegraph.glow(self, WIND_UP)
      if field.fair_shot(self) then
        spiral(self, i % 2 * 2 - 1)
      end
      wait(PAUSE)
    end
    self:move{ ax = -EXIT_THRUST }
    wait(EXIT_SECONDS)
    self:destroy()
  end,
  on_killed = orbits.release,
})
