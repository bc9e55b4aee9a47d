-- The ladle: flies high, tips, and pours a curtain of slag. Pass under it between pours, or over it.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local terrain = require("lib.terrain")

local SPEED = 170
local UPRIGHT, POURING = 1, 4 -- the bucket's frames
local TIP_SECONDS = 0.6
local LIP_X, LIP_Y = -54, 36
local DROP_SECONDS = 0.11

define.entity("base:ladle_bucket", { sprite = "base:ladle", frame = UPRIGHT, layer = -1 })

local function tip(bucket, from, to)
  for frame = from, to, to > from and 1 or -1 do
    bucket.frame = frame
    wait(TIP_SECONDS / POURING)
  end
end

local function pour(self)
  audio.play("base:steam", { x = self.x })
  for drop = 1, difficulty.pick(6, 9, 11) do
    local throw = drop * difficulty.pick(0, 3, 5) -- on harder games it flings each drop further
    self:fire("base:slag", { x = LIP_X, y = LIP_Y, angle = 118 + throw, turn = -12, speed = 260, accel = 220 })
    wait(DROP_SECONDS)
  end
end

define.enemy("base:ladle", {
  sprite = "base:ladle_yoke", hitbox = { box = { 78, 120 } }, health = 10, score = 600, threat = 5,
  blast = "base:blast_medium",
  on_terrain = terrain.crash,
  run = function(self)
    local bucket = self:attach(spawn("base:ladle_bucket"))
    self:move{ vx = -SPEED, wave = { amplitude = 14, period = 2 } }
    while true do
      wait(difficulty.pick(1.5, 1, 0.8))
      if field.fair_shot(self) then
        tip(bucket, UPRIGHT, POURING)
        pour(self)
        tip(bucket, POURING, UPRIGHT)
      end
    end
  end,
  on_killed = function(self)
    fx.play("base:melt_splash", { at = self.position, angle = 90 })
  end,
})
