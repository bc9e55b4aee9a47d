local GAME = { game = "mymod:game", players = 1 }

test("a hero lands, and jumps higher while the action is held", GAME, function()
  local player = world.players()[1]
  local hero, heights = player.entity, {}
  for i, seconds in ipairs{ 0.05, 0.6 } do
    wait(1)
    assert(hero.grounded)
    local floor = hero.y
    test.press(player, "mymod:jump")
    wait(seconds)
    test.release(player, "mymod:jump")
    heights[i] = floor - hero.y
  end
  assert(heights[1] > 0 and heights[2] > 2 * heights[1])
end)

test("a stomp beats a beetle, and with enough stars the rocket leaves", GAME, function()
  local hero, beetle = world.players()[1].entity, world.find{ kind = "mymod:beetle" }[1]
  hero.position = beetle.position - vec(0, 60)
  assert(wait_for(beetle, { timeout = 1 }) and hero.vy < 0)
  state.stars = 20
  hero.position = world.find{ kind = "mymod:rocket" }[1].position
  wait(0.2)
  assert(state.launched)
end)

test("steering outlasts a reload", GAME, function()
  local hero = world.players()[1].entity
  test.reload("init.lua")
  test.press(world.players()[1], "right")
  wait(0.5)
  assert(hero.vx == 400)
end)
