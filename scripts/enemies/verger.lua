-- The verger: comes level with a ship behind its shield, then opens it to pour out a stream.
-- A docked Moonlet blocks the stream. Without one, shoot just before or just after it.

local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STATION_X = 1620 -- unless it has a `data.station`
local ROUNDS = 2
local LINE_UP_SECONDS = 1.2
local WIND_UP = 0.8
local STREAM_SECONDS = 1.3
local REST = 1.2
local STREAM_SPEED = 760
local STREAM_INTERVAL = 0.08
local MUZZLE_X = -60

define.entity("base:verger_shield", {
  team = "enemy", hitbox = { box = { 50, 140 } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

local function pour(self)
  for shot = 1, STREAM_SECONDS / STREAM_INTERVAL do
    if field.fair_shot(self) then
      self:fire("base:petal_gold", { x = MUZZLE_X, angle = 180, speed = STREAM_SPEED })
      -- What spills to the sides makes the middle of the stream the calmest place.
      if shot % difficulty.pick(6, 4, 3) == 0 then
        self:fire("base:petal", { x = MUZZLE_X, angle = 180, count = 8, spread = 50 + shot, speed = 380 })
      end
    end
    wait(STREAM_INTERVAL)
  end
end

define.enemy("base:verger", {
  sprite = "base:verger", hitbox = { circle = 56 }, health = 30, score = 1000, threat = 8, blast = "base:blast_medium",
  run = function(self)
    for _ = 1, ROUNDS do
      local shield = self:attach(spawn("base:verger_shield"), { x = MUZZLE_X })
      local ship = field.random_ship()
      self.sprite = "base:verger"
      self:move{
        to = { x = self.data.station or STATION_X, y = ship and ship.y, time = LINE_UP_SECONDS, ease = "in_out" },
      }
      wait(LINE_UP_SECONDS)

      shield:destroy()
      self.sprite = "base:verger_open"
      audio.play("base:lock_on", { x = self.x })
      telegraph.line(self, 180, world.width, WIND_UP)
      pour(self)
      wait(REST)
    end
    self:move{ ax = 300 }
  end,
})
