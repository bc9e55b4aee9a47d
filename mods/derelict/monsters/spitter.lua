local bestiary = require("lib.bestiary")
local classes = require("classes")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local stage = require("lib.stage")

local RANGE = 4
local POISON_TURNS = 3
local RETREAT_CHANCE = 35

-- Returns the cell that it backs off to, if it does.
local function choose_escape(run, monster)
  if grid.steps(monster, run.hero) ~= 1 then
    return nil
  end
  local escapes = deck.free_beside(run, monster)
  if #escapes > 0 and dice.chance(run, RETREAT_CHANCE) then
    return dice.pick(run, escapes)
  end
end

local function spit(run, monster)
  local hit = hunt.shoot(monster, "acid", "derelict:spit")
  local immune = classes.by_id[run.hero.class].healer
  if hit and run.hero.poison == 0 and not immune then
    run.hero.poison = POISON_TURNS
    journal.say("bad", "You are poisoned.")
  end
end

bestiary.add("spitter", {
  name = "spitter", note = "It spits poison from four cells away, and backs off if you close in.",
  health = 13, damage = { 2, 4 }, worth = 5, verb = "sprays",
  act = function(monster)
    local run = state.run
    local escape = choose_escape(run, monster)
    if escape and grid.get(run.deck.map, escape.x, escape.y) ~= "+" then
      stage.move(monster, escape)
    elseif hunt.has_shot(monster, RANGE) then
      spit(run, monster)
    else
      hunt.approach(monster)
    end
  end,
})
