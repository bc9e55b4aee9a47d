local bestiary = require("lib.bestiary")
local hunt = require("lib.hunt")

bestiary.add("husk", {
  name = "husk", note = "It was crew, and still opens doors. It walks at half your pace.",
  health = 12, damage = { 2, 6 }, worth = 3, verb = "claws", doors = true,
  act = function(monster)
    if not hunt.strike(monster) and state.run.turn % 4 < 2 then
      hunt.approach(monster)
    end
  end,
})
