local bestiary = require("lib.bestiary")
local hunt = require("lib.hunt")

bestiary.add("hound", {
  name = "hound", note = "It takes a step and then bites, or takes two. It cannot open doors.",
  health = 8, damage = { 2, 4 }, worth = 3, verb = "bites",
  act = function(monster)
    if not hunt.strike(monster) then
      hunt.approach(monster)
      hunt.close_in(monster)
    end
  end,
})
