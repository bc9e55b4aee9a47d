-- Items that take effect when they are picked up or carried.

local catalogue = require("lib.catalogue")
local journal = require("lib.journal")

local CELLS = 8
local SALVAGE_SCORE = 50

catalogue.add("floodlamp", {
  name = "floodlamp", note = "While you carry it, you see as far in the dark as in the light.",
})
catalogue.add("keycard", { name = "keycard", note = "It unlocks the way off this deck.", blip = "#ffd648" })

catalogue.add("cells", {
  name = "power cells", note = "Every gun takes them.",
  take = function(run)
    run.hero.cells = run.hero.cells + CELLS
    journal.say("good", "You pick up %d power cells.", CELLS)
  end,
})

catalogue.add("salvage", {
  name = "salvage", note = "It adds to your score.",
  take = function(run)
    run.score = run.score + SALVAGE_SCORE * run.depth
    journal.say("good", "You pocket salvage worth %d.", SALVAGE_SCORE * run.depth)
  end,
})
