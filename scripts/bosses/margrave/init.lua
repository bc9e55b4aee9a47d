-- The Margrave's citadel: its bridge and its reactor. It fights from the foredeck until the bridge is burnt out, and
-- then tears free of the sinking hull. A Moonlet sent into the reactor's recess burns on behind the shut doors.

local barrage = require("bosses.margrave.barrage")
local body = require("bosses.margrave.body")
local curtain = require("bosses.margrave.curtain")
local lance = require("bosses.margrave.lance")
local meltdown = require("bosses.margrave.meltdown")
local scramble = require("bosses.margrave.scramble")
local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local warship = require("stages.stage3.warship")

local FIRST_COLUMN = 276 -- where the last wave leaves the ship
local SEAT_X, SEAT_Y = 15600, 210 -- of the citadel, on the ship
local ENTRY_SECONDS = 5

define.boss("base:margrave", {
  title = "The Margrave",
  sprite = "base:citadel", hitbox = { box = { 100, 450 } }, layer = 2, role = "obstacle",
  x = 2400, size = 270, armoured = true, score = 40000,

  run = body.assemble,
  on_killed = warship.scuttle,

  enter = function(self)
    local ship = warship.join(FIRST_COLUMN, warship.BELOW)
    self.x, self.y = ship.x + SEAT_X, ship.y + SEAT_Y
    ship:move{ to = { x = body.STATION_X - SEAT_X, y = body.SEATED_Y - SEAT_Y, time = ENTRY_SECONDS, ease = "out" } }
    self:move{ to = { x = body.STATION_X, y = body.SEATED_Y, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    banner.hint("Shoot the bridge")
  end,

  phases = {
    {
      health = 150, time_limit = 35,
      run = function(self)
        while true do
          barrage(self)
          scramble(self)
          task(curtain, self)
          wait(difficulty.pick(3, 1.5, 1))
        end
      end,
    },
    {
      health = 180, time_limit = 40,
      run = function(self)
        body.tear_free(self)
        banner.hint("Send the Moonlet into the reactor with {base:moonlet}", 5)
        while true do
          body.open_doors(self)
          curtain(self)
          lance(self)
          body.shut_doors(self)
          task(scramble, self)
          barrage(self)
        end
      end,
    },
    {
      health = 240, time_limit = 40,
      run = function(self)
        body.break_open(self)
        while true do
          meltdown(self)
          lance(self)
          task(curtain, self)
          scramble(self)
          wait(1.5)
        end
      end,
    },
  },
})
