-- The rose: a great window that holds its place and flowers, in two ways by turns. It leaves if it is not broken.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1540
local ROUNDS = 2
local ENTRY_SECONDS = 1.6
local WIND_UP = 0.6
local PETALS = 18

-- Rings that curl opposite ways weave a net.
local function weave(self)
  for i = 1, difficulty.pick(4, 5, 6) do
    for side = -1, 1, 2 do
      self:fire(side > 0 and "base:petal" or "base:petal_gold", {
        count = difficulty.pick(36, 42, 46), spread = 360, angle = 5 * i, speed = 330, turn = side * 13, life = 8,
      })
    end
    wait(difficulty.pick(0.6, 0.5, 0.45))
  end
end

-- Each rank puts two bullets on the edge of every petal, wider apart and slower than the last.
local function blossom(self)
  for bloom = 1, 3 do
    local bearing = field.bearing(self, field.nearest_ship(self))
    for rank = 0, difficulty.pick(2, 3, 4) do
      for _, side in ipairs(rank == 0 and { 0 } or { -1, 1 }) do
        self:fire(bloom == 2 and "base:star" or "base:pearl", {
          count = PETALS, spread = 360, angle = bearing + side * 1.8 * rank, speed = 420 - 7 * rank * rank,
        })
      end
    end
    wait(1)
  end
end

define.enemy("base:rose", {
  sprite = "base:rose", hitbox = { circle = 150 }, health = 340, score = 6000, threat = 30,
  blast = "base:gilt_burst", drop = "base:shield",
  run = function(self)
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    self:move{ wave = { amplitude = 50, period = 8 } }
    for _ = 1, ROUNDS do
      for _, attack in ipairs{ weave, blossom } do
        telegraph.glow(self, WIND_UP)
        if field.fair_shot(self) then
          attack(self)
        end
        wait(0.5)
      end
    end
    self:move{ ax = 300 }
  end,
  on_killed = function()
    world.clear_bullets{ team = "enemy" }
  end,
})
