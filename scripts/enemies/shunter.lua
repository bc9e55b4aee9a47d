-- The shunter: comes up behind, and fires from the left edge, where only a Moonlet can answer. Then it shows its line
-- and overtakes, and is an easy target until it pulls away. Send it with `rear.ambush`.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")
local terrain = require("lib.terrain")

local TAILING_X = 84
local LEADING_X = 1640
local ARRIVAL_SECONDS = 0.7
local OVERTAKING_SECONDS = 1.5
local LEADING_SECONDS = 1.6
local WIND_UP = 0.5
local MUZZLE_X = 60
local TOO_CLOSE = 280

local function shoot(self)
  telegraph.glow(self, WIND_UP)
  local ship = field.nearest_ship(self)
  if not ship or field.distance(self, ship) > TOO_CLOSE then
    self:fire("base:orb", {
      x = MUZZLE_X, aim = ship, count = difficulty.pick(1, 3, 5), spread = difficulty.pick(0, 36, 64), speed = 380,
    })
  end
  wait(0.4)
end

define.enemy("base:shunter", {
  sprite = "base:shunter", hitbox = { box = { 108, 56 } }, health = 5, score = 500, blast = "base:blast_medium",
  on_terrain = terrain.crash,
  run = function(self)
    self:move{ to = { x = TAILING_X, time = ARRIVAL_SECONDS, ease = "out" } }
    wait(ARRIVAL_SECONDS)
    for _ = 1, difficulty.pick(1, 2, 3) do
      shoot(self)
    end

    audio.play("base:whistle", { x = self.x, pitch = 2, volume = 0.5 })
    telegraph.line(self, 0, LEADING_X, difficulty.pick(1, 0.7, 0.6))
    self:move{ to = { x = LEADING_X, time = OVERTAKING_SECONDS, ease = "in_out" } }
    wait(OVERTAKING_SECONDS + LEADING_SECONDS)
    self:move{ ax = 500 }
  end,
})
