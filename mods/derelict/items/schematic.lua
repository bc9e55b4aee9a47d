local catalogue = require("lib.catalogue")
local journal = require("lib.journal")
local sight = require("lib.sight")

catalogue.add("schematic", {
  name = "schematic", note = "Maps this deck, and what lies about on it.",
  use = function(run)
    local cells = table.concat(run.deck.map)
    local explored = cells:gsub("%S", "1"):gsub(" ", "0")
    fog.set_explored(sight.TEAM, explored)
    journal.say("good", "The deck's plan is on your map: {derelict:map}.")
    audio.play("derelict:ping")
    return true
  end,
})
