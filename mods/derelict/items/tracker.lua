local catalogue = require("lib.catalogue")
local journal = require("lib.journal")

local TURNS = 80

catalogue.add("tracker", {
  name = "tracker", note = ("For %d turns, it shows where enemies are, through walls and darkness."):format(TURNS),
  use = function(run)
    run.hero.tracking = run.hero.tracking + TURNS
    journal.say("good", "The tracker starts to tick.")
    audio.play("derelict:ping")
    return true
  end,
})
