local damage = require("base:lib.damage")

local FIGHT = { game = "base:campaign", players = 1, options = { section = "mymod:sentinel", lives = 99 } }

test("the sentinel fires in each phase, and its guards die with it", FIGHT, function()
  for phase = 1, 2 do
    local _, boss, number = wait_for("base:boss_phase")
    assert(boss.kind == "mymod:sentinel" and number == phase)
    wait(2)
    assert(world.count_bullets{ team = "enemy" } > 0 and #world.find{ kind = "mymod:guard" } > 0)
    damage.deal(boss, { amount = boss:get("base:health").max * 0.6 })
  end
  wait_for("base:section_ended")
  assert(#world.find{ kind = "mymod:guard" } == 0)
end)
