-- The bulwark: a gunship that holds its ground for a while. Needles go straight ahead, and heavy orbs at a ship.

local difficulty = require("lib.difficulty")
local telegraph = require("lib.telegraph")

local HEALTH = 70
local STATION_X = 1560
local SWAY = { amplitude = 90, period = 4.6 }
local ROUNDS = 3
local ENTRY_SECONDS = 1.6
local WIND_UP = 0.6

local function broadside(self)
  for _ = 1, difficulty.pick(2, 4, 6) do
    for _, y in ipairs{ -54, 54 } do
      self:fire("base:needle", { x = -90, y = y, angle = 180, speed = difficulty.pick(480, 600, 720) })
    end
    wait(0.16)
  end
end

local function fan(self)
  self:fire("base:orb_big", {
    x = -102, aim = "player", count = difficulty.pick(3, 5, 7), spread = 64, speed = difficulty.pick(260, 320, 380),
  })
end

define.enemy("base:bulwark", {
  sprite = "base:bulwark", hitbox = { box = { 180, 126 } },
  health = HEALTH, score = 2000, threat = 12, blast = "base:blast_big",
  drop = "base:gem",
  run = function(self)
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    self:move{ wave = SWAY }
    for _ = 1, ROUNDS do
      for _, attack in ipairs{ broadside, fan } do
        telegraph.glow(self, WIND_UP)
        attack(self)
        wait(0.8)
      end
    end
    self:move{ ax = -220 }
  end,
})
