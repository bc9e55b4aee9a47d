test("a press fires a fan", { game = "base:campaign", players = 1 }, function()
  local player = world.players()[1]
  test.press(player, "base:fire")
  wait(0.1)
  assert(player.entity:get("base:weapon").id == "mymod:fan")
  assert(world.count_bullets{ team = "player" } > 1)
end)
