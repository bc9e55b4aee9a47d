local damage = require("lib.damage")

local CAMPAIGN = { game = "base:campaign", players = 1 }

test("jump goes to a boss's phase, and the stage goes on from there", CAMPAIGN, function()
  test.command("base:god")
  test.command("base:jump", "base:glazier", "3")
  repeat
    local _, _, phase = wait_for("base:boss_phase", { timeout = 8 })
    assert(phase)
  until phase == 3
  wait(1)
  assert(world.time < 10)
  assert(state.campaign.stage == "base:stage4")
  assert(world.find{ kind = "base:glazier" }[1]:get("base:boss").phase == 3)
end)

test("god spares the ships until it is used again", CAMPAIGN, function()
  local ship = world.players()[1].entity
  ship:remove("base:protected")
  for _, alive in ipairs{ true, false } do
    test.command("base:god")
    wait(0.1)
    damage.deal(ship, { amount = 1 })
    assert(ship.alive == alive)
  end
end)
