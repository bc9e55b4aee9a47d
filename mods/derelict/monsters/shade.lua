local bestiary = require("lib.bestiary")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local stage = require("lib.stage")

bestiary.add("shade", {
  name = "shade", note = "Once it sees you, it is beside you. Armour does not stop its touch.",
  health = 18, damage = { 3, 6 }, worth = 7, verb = "chills", pierce = true, doors = true,
  act = function(monster, sees)
    local run = state.run
    local places = sees and grid.steps(monster, run.hero) > 2 and deck.free_beside(run, run.hero) or {}
    if #places == 0 then
      return hunt.close_in(monster)
    end
    stage.move(monster, dice.pick(run, places))
    stage.face(monster, run.hero)
    fx.play("derelict:phase", grid.point(monster))
    journal.say("bad", "A shade steps out of the air.")
  end,
})
