local damage = require("base:lib.damage")

local BELT = { game = "base:campaign", players = 1, options = { stage = "mymod:belt", lives = 99 } }

test("the stage leads to its boss, and ends with it", BELT, function()
  local _, boss = wait_for("base:boss_phase")
  assert(boss.kind == "mymod:warden")
  damage.deal(boss, { amount = 10000 })
  local _, section = wait_for("base:section_ended")
  assert(section == "mymod:warden")
end)
