-- Stage one: the approach to a wrecked station. Each wave brings in one or two things, and the last ones mix them.

require("stages.stage1.scenery")
require("stages.stage1.first_contact")
require("stages.stage1.rockfall")
require("stages.stage1.minefield")
require("stages.stage1.moorings")
require("stages.stage1.outer_hull")
require("stages.stage1.docks")

define.stage("base:stage1", {
  caption = "STAGE 1", title = "Dead Harbour",
  background = "base:approach", scroll = 240, music = "base:stage1",
  checkpoints = { "base:minefield", "base:docks" },
  sections = {
    "base:first_contact",
    "base:rockfall",
    "base:minefield",
    "base:moorings",
    "base:outer_hull",
    "base:docks",
    "base:harbourmaster",
  },
  next = "base:stage2",
})
