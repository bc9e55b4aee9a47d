-- The Lamplighter: the keeper of the light, in three forms. In each, only its lamp can be hurt.

local body = require("bosses.lamplighter.body")
local breath = require("bosses.lamplighter.breath")
local corona = require("bosses.lamplighter.corona")
local hush = require("bosses.lamplighter.hush")
local judgement = require("bosses.lamplighter.judgement")
local lullaby = require("bosses.lamplighter.lullaby")
local narrow_way = require("bosses.lamplighter.narrow_way")
local nova = require("bosses.lamplighter.nova")
local plumage = require("bosses.lamplighter.plumage")
local sickles = require("bosses.lamplighter.sickles")
local stillness = require("bosses.lamplighter.stillness")
local tides = require("bosses.lamplighter.tides")
local totality = require("bosses.lamplighter.totality")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local ENTRY_SECONDS = 4
local PAUSE = 0.5 -- between attacks, so that one pattern has thinned before the next

local function form(number, health, attacks, gift)
  return {
    health = health, time_limit = health / 7, -- a little longer than the plain gun needs
    run = function(self)
      body.await(self, number)
      if gift and self.data.gifted ~= number then
        self.data.gifted = number
        spawn("base:courier", { x = field.ENTRY, y = 930, data = { cargo = gift } })
      end
      while true do
        for _, attack in ipairs(attacks) do
          attack(self)
          wait(PAUSE)
        end
      end
    end,
  }
end

-- Its patterns make the difficulty. This evens out its health, so that easy sees them all and hard does not drag.
on("base:damage", function(target, blow)
  if target.kind == "base:lamplighter" then
    blow.amount = blow.amount * difficulty.pick(0.72, 1, 1.18)
  end
end)

define.boss("base:lamplighter", {
  title = "The Lamplighter", music = "base:lamplighter",
  hitbox = { circle = 30 }, layer = 3, role = "obstacle",
  x = 2400, size = 280, armoured = true, score = 100000,

  run = body.live,

  enter = function(self)
    body.glide(self, field.MIDDLE, ENTRY_SECONDS)
    wait(ENTRY_SECONDS)
  end,

  phases = {
    form(1, 400, { lullaby, hush, tides, sickles }),
    form(2, 440, { plumage, stillness, narrow_way, judgement }, "base:power"),
    form(3, 490, { corona, nova, breath, totality }, "base:shield"),
  },
})
