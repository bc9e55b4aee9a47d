local GAME = { game = "mymod:game", players = 2 }

test("a bolt flies the way that its player aims", GAME, function()
  local player = world.players()[1]
  local pod = spawn("mymod:pod", player.entity.position + vec(-300, 0))
  test.aim(player, 180)
  test.press(player, "mymod:fire")
  assert(wait_for(pod, { timeout = 3 }) and world.score >= 400)
end)

test("a friend's touch mends a wreck", GAME, function()
  local fallen, friend = world.players()[1].entity, world.players()[2].entity
  fallen.data.armour = 1
  local mite = spawn("mymod:mite", fallen.position)
  wait(1.2)
  assert(fallen.team == "wreck")
  mite:destroy()
  friend.position = fallen.position
  wait(0.1)
  assert(fallen.team == "player" and fallen.player)
end)

test("steering outlasts a reload", GAME, function()
  local rover = world.players()[1].entity
  test.reload("init.lua")
  test.steer(world.players()[1], 0.5, 0)
  wait(0.5)
  assert(math.abs(rover.vx - 215) < 3)
end)

test("a line that drops mends no armour", GAME, function()
  local player = world.players()[1]
  player.entity.data.armour = 1
  test.drop(player, 0.2)
  wait(0.5)
  assert(player.entity.data.armour == 1)
end)
