local bestiary = require("lib.bestiary")
local combat = require("lib.combat")
local deck = require("lib.deck")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local sight = require("lib.sight")
local stage = require("lib.stage")

local BLAST = { 7, 12 }

local function burst(monster)
  journal.say("bad", "The bloater bursts!")
  combat.blast(monster, BLAST, "a bloater")
end

bestiary.add("bloater", {
  name = "bloater",
  note = "It swells for a turn beside you, then bursts, as it does when killed. Shoot it, or step back.",
  health = 6, damage = BLAST, worth = 3, verb = "scalds", on_death = burst,
  act = function(monster)
    local run = state.run
    if not sight.hero_sees(monster) then
      monster.primed = nil
      hunt.approach(monster)
    elseif monster.primed then
      turn.beat()
      monster.health = 0
      deck.remove_monster(run, monster)
      stage.remove(monster)
      burst(monster)
    elseif grid.steps(monster, run.hero) == 1 then
      monster.primed = true
      journal.say("news", "The bloater swells. Get away from it!")
      audio.play("derelict:spit", { pitch = 0.5 })
    else
      hunt.approach(monster)
    end
  end,
})
