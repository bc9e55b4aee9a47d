local catalogue = require("lib.catalogue")
local grid = require("lib.grid")
local journal = require("lib.journal")

local TURNS = 15 -- odd, so that taking it is the first free turn

catalogue.add("stim", {
  name = "stim", note = ("For %d turns, you act twice for each turn of the monsters'."):format(TURNS),
  use = function(run)
    run.hero.haste = TURNS
    journal.say("good", "Everything slows down.")
    fx.play("derelict:mend", grid.point(run.hero))
    return true
  end,
})
