-- The Coilmother: the great serpent, wound about her own heart. The boss is her nest. She can be hurt in the throat
-- while her jaws are open, and in the heart while its ribs are.

local banner = require("lib.banner")
local bite = require("bosses.coilmother.bite")
local brood = require("bosses.coilmother.brood")
local heartbeat = require("bosses.coilmother.heartbeat")
local nest = require("bosses.coilmother.nest")
local serpent = require("bosses.coilmother.serpent")
local thread = require("bosses.coilmother.thread")
local venom = require("bosses.coilmother.venom")

local ENTRY_SECONDS = 3
local LAIR_SCROLL = 30
local TIME_LIMIT = 45

define.boss("base:coilmother", {
  title = "The Coilmother",
  sprite = "base:boss2_nest", hitbox = { circle = 20 }, layer = 1, role = "obstacle",
  x = 2220, size = 300, armoured = true, score = 30000,

  run = function(self)
    nest.assemble(self)
    serpent.assemble(self)
  end,

  enter = function(self)
    self:move{ to = { x = nest.STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    if state.background ~= "base:lair" then -- she is being practised, with no cave before her
      state.background = "base:lair"
      world.background(state.background, { fade = 1 })
    end
    world.scroll(LAIR_SCROLL, { fade = ENTRY_SECONDS })
    wait(ENTRY_SECONDS)
    serpent.rise(self)
    banner.hint("Shoot what glows: her throat, and her heart")
  end,

  on_killed = serpent.perish,

  phases = {
    {
      health = 140, time_limit = TIME_LIMIT,
      run = function(self)
        while true do
          venom(self)
          bite(self)
          brood(self)
        end
      end,
    },
    {
      health = 180, time_limit = TIME_LIMIT,
      run = function(self)
        while true do
          thread(self)
          bite(self)
          venom(self)
          brood(self)
        end
      end,
    },
    {
      health = 280, time_limit = TIME_LIMIT,
      run = function(self)
        serpent.unmask(self)
        nest.break_open(self)
        task(heartbeat, self)
        while true do
          bite(self)
          venom(self)
          thread(self)
        end
      end,
    },
  },
})
