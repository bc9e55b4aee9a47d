local bestiary = require("lib.bestiary")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local stage = require("lib.stage")

local LEAST_JUMP = 3 -- steps; from nearer than this, it walks

bestiary.add("shade", {
  name = "shade", note = "Once it sees you, it is beside you. Armour does not stop its touch.",
  health = 18, damage = { 3, 6 }, worth = 7, verb = "chills", pierce = true, doors = true,
  act = function(monster, sees)
    local run = state.run
    local places = {}
    if sees and grid.steps(monster, run.hero) >= LEAST_JUMP then
      places = deck.free_beside(run, run.hero)
    end
    if #places == 0 then
      hunt.close_in(monster)
      return
    end
    stage.move(monster, dice.pick(run, places))
    stage.face(monster, run.hero)
    fx.play("derelict:phase", grid.point(monster))
    journal.say("bad", "A shade steps out of the air.")
  end,
})
