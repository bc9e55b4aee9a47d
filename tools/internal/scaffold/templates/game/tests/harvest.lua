test("a gem that is touched counts, and is replaced", { game = "mymod:harvest", players = 1 }, function()
  local player, gems = world.players()[1], world.find{ kind = "mymod:gem" }
  player.entity.x, player.entity.y = gems[1].x, gems[1].y
  wait(0.1)
  assert(not gems[1].alive and player.data.gems >= 1)
  assert(#world.find{ kind = "mymod:gem" } == #gems)
end)

test("a player whose line drops keeps their gems", { game = "mymod:harvest", players = 2 }, function()
  local player = world.players()[1]
  player.data.gems = 3
  test.drop(player, 1)
  wait(2)
  assert(player.entity and player.data.gems >= 3)
end)
