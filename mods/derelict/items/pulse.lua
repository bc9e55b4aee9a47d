local bestiary = require("lib.bestiary")
local catalogue = require("lib.catalogue")
local combat = require("lib.combat")
local grid = require("lib.grid")
local journal = require("lib.journal")
local sight = require("lib.sight")

local DAMAGE = 10
local TURNS = 8

catalogue.add("pulse", {
  name = "pulse charge", note = ("Does %d to every machine in sight, and stops it for %d turns."):format(DAMAGE, TURNS),
  use = function(run)
    journal.say("good", "The air crackles.")
    fx.play("derelict:pulse", grid.point(run.hero))
    turn.beat()
    for _, foe in ipairs(sight.foes(run)) do
      if bestiary.kinds[foe.kind].machine then
        foe.stunned = TURNS
        foe.primed = nil
        combat.damage_monster(foe, DAMAGE)
      end
    end
    return true
  end,
})
