local bestiary = require("lib.bestiary")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local stage = require("lib.stage")

local RANGE = 6

bestiary.add("sentry", {
  name = "sentry", note = "A gun that cannot move. It locks on for a turn before each shot: step out of its sight.",
  health = 12, armour = 1, damage = { 4, 8 }, worth = 4, verb = "shoots", machine = true,
  act = function(monster)
    if not hunt.has_shot(monster, RANGE) then
      monster.primed = nil
    elseif monster.primed then
      monster.primed = nil
      hunt.shoot(monster, "hostile", "derelict:gun")
    else
      monster.primed = true
      stage.float(monster, "LOCK", "#ff30a0")
      audio.play("derelict:ping", grid.point(monster))
    end
  end,
})
