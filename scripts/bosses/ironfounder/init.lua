-- The Ironfounder: a bull-faced furnace that hangs from the cranes. It has a firebox in a recess on each flank, so
-- when it swings round behind the ships, a Moonlet at the rear can go on hurting it.

local bellows = require("bosses.ironfounder.bellows")
local body = require("bosses.ironfounder.body")
local boil_over = require("bosses.ironfounder.boil_over")
local outflank = require("bosses.ironfounder.outflank")
local spall = require("bosses.ironfounder.spall")
local stamps = require("bosses.ironfounder.stamps")
local temper = require("bosses.ironfounder.temper")
local whirl = require("bosses.ironfounder.whirl")
local banner = require("lib.banner")
local field = require("lib.field")

local ENTRY_SECONDS = 3.5
local TIME_LIMIT = 40
local RUNAWAY_SCROLL = 900

define.boss("base:ironfounder", {
  title = "The Ironfounder",
  sprite = "base:boss5_hull", hitbox = { box = { 290, 460 } }, layer = 2, role = "obstacle",
  x = body.FRONT_X, y = -520, size = 250, armoured = true, score = 60000,

  run = body.assemble,

  enter = function(self)
    world.scroll(60, { fade = ENTRY_SECONDS })
    wait(1)
    body.travel(self, body.FRONT_X, field.MIDDLE, ENTRY_SECONDS - 1)
    fx.play("base:stamp", { x = self.x, y = self.y + 240, scale = 2 })
    banner.hint("Shoot the blue fire in either flank")
  end,

  phases = {
    {
      health = 150, time_limit = TIME_LIMIT,
      run = function(self)
        while true do
          bellows(self)
          temper(self)
          stamps(self)
          boil_over(self)
        end
      end,
    },
    {
      health = 180, time_limit = TIME_LIMIT,
      run = function(self)
        body.shed(self, "horns")
        while true do
          outflank(self)
          spall(self)
          whirl(self)
          bellows(self)
          stamps(self)
        end
      end,
    },
    {
      health = 190, time_limit = TIME_LIMIT,
      run = function(self)
        body.shed(self, "horns", "arms", "doors", "face")
        body.come_home(self)
        world.scroll(RUNAWAY_SCROLL, { fade = 3 })
        task(body.smoulder, self)
        while true do
          task(boil_over, self)
          wait(1.5)
          bellows(self)
          spall(self)
          stamps(self)
          temper(self)
          outflank(self)
        end
      end,
    },
  },

  on_killed = function()
    world.scroll(120, { fade = 4 })
  end,
})
