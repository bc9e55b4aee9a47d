-- Stage four: the planet's ring. It shows rocks that orbit and ice that can be dug, then what grows the ice.

require("art.stage4")
require("stages.stage4.audio")
require("stages.stage4.effects")
require("stages.stage4.scenery")

require("enemies.flurry")
require("enemies.geode")
require("enemies.prism")
require("enemies.ice_weaver")
require("enemies.icicle")
require("enemies.shepherd")
require("enemies.orrery")
require("bosses.glazier")

require("stages.stage4.ring_edge")
require("stages.stage4.pack_ice")
require("stages.stage4.looms")
require("stages.stage4.crevasse")
require("stages.stage4.diamond_dust")
require("stages.stage4.clockwork")

define.stage("base:stage4", {
  caption = "STAGE 4", title = "The Glass Ring",
  background = "base:ring_day", scroll = 260, music = "base:stage4",
  checkpoints = { "base:looms", "base:diamond_dust" },
  sections = {
    "base:ring_edge",
    "base:pack_ice",
    "base:looms",
    "base:crevasse",
    "base:diamond_dust",
    "base:clockwork",
    "base:glazier",
  },
  next = "base:stage5",
})
