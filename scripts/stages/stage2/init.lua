-- Stage two: the living caves under the crust. Each wave is a cave, and ends as the next one can join on to it.

require("art.stage2")
require("stages.stage2.audio")
require("stages.stage2.effects")

require("enemies.crawler")
require("enemies.polyp")
require("enemies.gnat")
require("enemies.egg")
require("enemies.tendril")
require("enemies.wyrm")
require("enemies.medusa")
require("enemies.valve")
require("bosses.coilmother")

require("stages.stage2.gullet")
require("stages.stage2.hatchery")
require("stages.stage2.burrows")
require("stages.stage2.glow_garden")
require("stages.stage2.peristalsis")

define.stage("base:stage2", {
  caption = "STAGE 2", title = "The Marrow",
  background = "base:ribcage", scroll = 144, music = "base:stage2",
  checkpoints = { "base:burrows", "base:peristalsis" },
  sections = {
    "base:gullet",
    "base:hatchery",
    "base:burrows",
    "base:glow_garden",
    "base:peristalsis",
    "base:coilmother",
  },
  next = "base:stage3",
})
