local bestiary = require("lib.bestiary")
local classes = require("classes")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local stage = require("lib.stage")

local RANGE, POISON_TURNS, RETREAT_CHANCE = 4, 3, 35

bestiary.add("spitter", {
  name = "spitter", note = "It spits poison from four cells away, and backs off if you close in.",
  health = 13, damage = { 2, 4 }, worth = 5, verb = "sprays",
  act = function(monster)
    local run = state.run
    local escapes = grid.steps(monster, run.hero) == 1 and deck.free_beside(run, monster) or {}
    local escape = #escapes > 0 and dice.chance(run, RETREAT_CHANCE) and dice.pick(run, escapes)
    if escape and grid.get(run.deck.map, escape.x, escape.y) ~= "+" then
      stage.move(monster, escape)
    elseif not hunt.has_shot(monster, RANGE) then
      hunt.approach(monster)
    elseif hunt.shoot(monster, "acid", "derelict:spit") and run.hero.poison == 0 and not classes.by_id[run.hero.class].healer then
      run.hero.poison = POISON_TURNS
      journal.say("bad", "You are poisoned.")
    end
  end,
})
