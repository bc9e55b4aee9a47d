local bestiary = require("lib.bestiary")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local sight = require("lib.sight")
local stage = require("lib.stage")

local BROOD_EVERY = 4 -- of her turns in sight
local MOST_MONSTERS = 40
local DEATH_BLASTS = 4

local function hatch(run, monster)
  local nests = deck.free_beside(run, monster)
  if #nests == 0 or #run.deck.monsters >= MOST_MONSTERS then
    return false
  end
  local mite = deck.add_monster(run, "mite", dice.pick(run, nests))
  mite.goal = { x = run.hero.x, y = run.hero.y }
  mite.hatched = true
  stage.add(mite)
  fx.play("derelict:gore", grid.point(mite))
  journal.say("bad", "The matriarch hatches a mite.")
  return true
end

bestiary.add("matriarch", {
  name = "matriarch", note = "The mother of all this. She hatches mites, and has swallowed the key to the pod.",
  health = 110, armour = 1, damage = { 6, 12 }, worth = 60, verb = "gores", doors = true,
  act = function(monster)
    if sight.hero_sees(monster) then
      monster.brood = (monster.brood or 0) + 1
      if monster.brood == 1 then
        journal.say("news", "The matriarch rears up, and screams.")
        audio.play("derelict:alert", { pitch = 0.35, volume = 2 })
        fx.shake(12, 0.8)
      elseif monster.brood % BROOD_EVERY == 0 and hatch(state.run, monster) then
        return
      end
    end
    hunt.close_in(monster)
  end,
  on_death = function(monster)
    stage.add(deck.add_item(state.run, "keycard", monster))
    journal.say("news", "The captain's keycard lies in what is left.")
    for _ = 1, DEATH_BLASTS do
      fx.play("derelict:blast", grid.point(monster))
      turn.beat(0.2)
    end
  end,
})
