-- The corvette: an escort that keeps its distance, and lobs flak into the ships' path.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local flak = require("stages.stage3.flak")
local telegraph = require("lib.telegraph")

local STATION_X = 1640
local ENTRY_SECONDS = 1.5
local ROUNDS = 4
local RELOAD = 1.7
local AHEAD = 300 -- of a ship, where the shells burst
local BRACKET = 300 -- between the shells of a round
local MORTAR = vec(-75, -45) -- from its centre

define.enemy("base:corvette", {
  sprite = "base:corvette", hitbox = { box = { 186, 72 } }, health = 52, score = 1500, threat = 9,
  blast = "base:hull_burst", drop = "base:gem",
  run = function(self)
    self:move{ to = { x = STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    self:move{ vx = -20, wave = { amplitude = 30, period = 3.4 } }
    for _ = 1, ROUNDS do
      local ship = field.random_ship()
      if ship and field.fair_shot(self) then
        local aim = vec(math.min(ship.x + AHEAD, self.x), ship.y)
        local shells = difficulty.pick(1, 2, 2)
        telegraph.glow(self, 0.3)
        for i = 1, shells do
          flak.lob(self.position + MORTAR, aim + vec(0, BRACKET * (i - (shells + 1) / 2)))
          wait(0.2)
        end
      end
      wait(RELOAD)
    end
    self:move{ ax = -300 }
  end,
})
