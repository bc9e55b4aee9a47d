local bestiary = require("lib.bestiary")
local catalogue = require("lib.catalogue")
local journal = require("lib.journal")
local sight = require("lib.sight")
local stage = require("lib.stage")

local TURNS = 4

catalogue.add("flare", {
  name = "flare",
  note = ("Lights this place for good, and dazzles all that lives, in sight, for %d turns."):format(TURNS),
  use = function(run)
    local flare = { x = run.hero.x, y = run.hero.y }
    table.insert(run.deck.flares, flare)
    stage.add_flare(flare)
    sight.update(run)
    for _, foe in ipairs(sight.foes(run)) do
      if not bestiary.kinds[foe.kind].machine then
        foe.stunned = TURNS
      end
    end
    journal.say("good", "The flare roars alight.")
    audio.play("derelict:spit", { pitch = 0.7 })
    fx.glare("#ff907080", 0.4)
    return true
  end,
})
