-- Stage five: the foundry. It shows presses and attacks from behind, then crawls, races and stops dead.

require("art.stage5")
require("stages.stage5.audio")
require("stages.stage5.effects")
require("stages.stage5.scenery")
require("stages.stage5.press")
require("stages.stage5.sluice")

require("enemies.wingnut")
require("enemies.ripsaw")
require("enemies.welder")
require("enemies.shunter")
require("enemies.salamander")
require("enemies.ladle")
require("enemies.governor")
require("bosses.ironfounder")

require("stages.stage5.stamping_floor")
require("stages.stage5.gearworks")
require("stages.stage5.casting_channel")
require("stages.stage5.cooling_yard")
require("stages.stage5.lockdown")
require("stages.stage5.hammer_run")

define.stage("base:stage5", {
  caption = "STAGE 5", title = "The Cinderworks",
  background = "base:foundry", scroll = 240, music = "base:stage5",
  checkpoints = { "base:casting_channel", "base:lockdown" },
  sections = {
    "base:stamping_floor",
    "base:gearworks",
    "base:casting_channel",
    "base:cooling_yard",
    "base:lockdown",
    "base:hammer_run",
    "base:ironfounder",
  },
  next = "base:stage6",
})
