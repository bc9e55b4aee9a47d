local catalogue = require("lib.catalogue")
local classes = require("classes")
local grid = require("lib.grid")
local hero = require("lib.hero")
local journal = require("lib.journal")

local HEALTH = 20
local HEALER_BONUS = 1.5

catalogue.add("medkit", {
  name = "medkit", note = ("Restores %d health, and cures poison."):format(HEALTH),
  use = function(run)
    local who = run.hero
    if who.health == who.max_health and who.poison == 0 then
      return journal.refuse("You are not hurt.")
    end
    who.poison = 0
    local factor = classes.by_id[who.class].healer and HEALER_BONUS or 1
    local gained = hero.heal(who, HEALTH * factor)
    journal.say("good", "You regain %d health.", gained)
    fx.play("derelict:mend", grid.point(who))
    return true
  end,
})
