-- The Glazier: the mother of the weavers. Only its heart can be hurt, behind a shell that it keeps growing back.

local blizzard = require("bosses.glazier.blizzard")
local body = require("bosses.glazier.body")
local pane = require("bosses.glazier.pane")
local shards = require("bosses.glazier.shards")
local spectrum = require("bosses.glazier.spectrum")
local banner = require("lib.banner")

local ENTRY_SECONDS = 4
local TIME_LIMIT = 45

define.boss("base:glazier", {
  title = "The Glazier",
  sprite = "base:glazier_body", hitbox = { box = { 140, 230 } }, layer = 3, role = "obstacle",
  x = 2400, size = 260, armoured = true, score = 40000,

  run = body.assemble,

  enter = function(self)
    self:move{ to = { x = body.STATION_X, time = ENTRY_SECONDS, ease = "out" } }
    wait(ENTRY_SECONDS)
    banner.hint("Break through to its heart before the shell grows back")
  end,

  phases = {
    {
      health = 170, time_limit = TIME_LIMIT,
      run = function(self)
        while true do
          shards(self)
          spectrum(self)
        end
      end,
    },
    {
      health = 150, time_limit = TIME_LIMIT,
      run = function(self)
        body.lose_hindlegs(self)
        while true do
          pane(self)
          spectrum(self)
          shards(self)
        end
      end,
    },
    {
      health = 170, time_limit = TIME_LIMIT,
      run = function(self)
        body.lose_crown(self)
        while true do
          blizzard(self)
          shards(self)
          pane(self)
          spectrum(self)
        end
      end,
    },
  },
})
