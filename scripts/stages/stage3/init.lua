-- Stage three: one warship, from stern to prow. Each wave flies one stretch of it, and what is destroyed early is
-- missed later: engines press the keel down, hangars send fighters, and radars steer torpedoes.

require("art.stage3")
require("stages.stage3.audio")
require("stages.stage3.scenery")
require("stages.stage3.wreckage")

require("enemies.cutter")
require("enemies.corvette")
require("enemies.torpedo")
require("enemies.engine")
require("enemies.battery")
require("enemies.hangar")
require("enemies.radar")
require("enemies.silo")
require("enemies.bunker")
require("bosses.margrave")

require("stages.stage3.pickets")
require("stages.stage3.stern")
require("stages.stage3.keel")
require("stages.stage3.flight_deck")
require("stages.stage3.silo_row")
require("stages.stage3.broadside")

define.stage("base:stage3", {
  caption = "STAGE 3", title = "Ship of the Line",
  background = "base:dusk_fleet", scroll = 420, music = "base:stage3",
  checkpoints = { "base:keel", "base:silo_row" },
  sections = {
    "base:pickets",
    "base:stern",
    "base:keel",
    "base:flight_deck",
    "base:silo_row",
    "base:broadside",
    "base:margrave",
  },
  next = "base:stage4",
})
