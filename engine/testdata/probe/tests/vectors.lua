local check = require("check")

test("an entity is placed, moved and read by vecs", function()
  local dot = spawn("probe:dot", vec(100, 200))
  assert(dot.position == vec(100, 200) and vec(dot) == dot.position)
  assert(spawn("probe:dot", { at = vec(1, 2), angle = 90 }).y == 2)
  dot.position = dot.position + vec(1, 1)
  dot:move{ velocity = vec(60, 0), acceleration = vec(0, 2) }
  wait(1)
  assert((dot.position - vec(161, 202)):length() < 0.1 and (dot.velocity - vec(60, 2)):length() < 0.1)
  dot:move{ to = { at = vec(5, 6), time = 0 } }
  assert(dot.position == vec(5, 6))
  assert(dot:attach(spawn("probe:dot"), vec(10, 0)).position == vec(15, 6))
  dot:move{ orbit = { around = vec(5, 16), period = 4 } }
  wait(2)
  assert((dot.position - vec(5, 26)):length() < 0.1)
end)

test("a vec stands for two parameters, or for a table's x and y", { players = 1 }, function()
  local dot = spawn("probe:dot", vec(500, 500))
  assert(world.find{ near = { at = vec(500, 505), radius = 6 } }[1] == dot)
  assert(#world.find{ near = { at = vec(500, 507), radius = 6 } } == 0)
  local player = world.players()[1]
  test.point(player, vec(30, 40))
  wait()
  assert(vec(player:pointer()) == vec(30, 40))
end)

test("a vec is kept whole by the store", function()
  store.set("place", { [vec(1, 2)] = vec(3.5, -4) })
  assert(store.get("place")[vec(1, 2)] == vec(3.5, -4))
  check.fails("cannot be stored", store.set, "place", vec(math.huge, 0))
end)

test("a wrong vec is an error at its line", { players = 1 }, function()
  local dot = spawn("probe:dot")
  check.fails("either at or x", spawn, "probe:dot", { at = vec(1, 2), x = 1 })
  check.fails("at.y: expected a finite number", spawn, "probe:dot", { at = vec(0, 0 / 0) })
  check.fails("expected Vec", spawn, "probe:dot", { at = dot })
  check.fails("a table or a vec", spawn, "probe:dot", dot)
  check.fails("expected Entity, but got vec(1, 2)", dot.attach, dot, vec(1, 2))
  check.fails("colon", dot.destroy, vec(1, 2))
  check.fails("infinity", test.point, world.players()[1], vec(math.huge, 0))
end)
