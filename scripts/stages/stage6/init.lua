-- Stage six: the moon's core. Each enemy draws one figure in bullets, and the later waves lay them over each other.

require("art.stage6")
require("stages.stage6.audio")
require("stages.stage6.bullets")
require("stages.stage6.effects")
require("stages.stage6.scenery")

require("enemies.votive")
require("enemies.moth")
require("enemies.spindle")
require("enemies.verger")
require("enemies.chalice")
require("enemies.censer")
require("enemies.bell")
require("enemies.rose")
require("bosses.lamplighter")

require("stages.stage6.threshold")
require("stages.stage6.procession")
require("stages.stage6.cloister")
require("stages.stage6.carillon")
require("stages.stage6.vigil")
require("stages.stage6.rose_window")
require("stages.stage6.ending")

define.stage("base:stage6", {
  caption = "STAGE 6", title = "The Kept Light",
  background = "base:clockwork_deep", scroll = 300, music = "base:stage6", results_music = "base:ending",
  checkpoints = { "base:cloister", "base:vigil" },
  sections = {
    "base:threshold",
    "base:procession",
    "base:cloister",
    "base:carillon",
    "base:vigil",
    "base:rose_window",
    "base:lamplighter",
    "base:ending",
  },
})
