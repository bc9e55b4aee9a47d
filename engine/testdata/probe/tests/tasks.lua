local check = require("check")

test("wait sleeps to the nearest tick, and at least one", function()
  for _, case in ipairs({ { 0, 1 }, { -1, 1 }, { 0.024, 1 }, { 0.026, 2 }, { 1.2, 72 }, { 10, 600 } }) do
    local before = world.tick
    wait(case[1])
    check.equal(world.tick - before, case[2])
  end
end)

test("wait works inside pcall", function()
  check.equal(select(2, pcall(function() wait(1) return world.tick end)), 60)
end)

test("a handler cannot wait", function()
  on("ping", function() state.message = select(2, pcall(wait, 1)) end)
  emit("ping")
  assert(state.message:find("only a task can wait"))
end)

test("wait_for gives an event's values, or false on time-out", function()
  task(function() wait(1) emit("ping", "a", nil, 3) end)
  check.equal(wait_for("ping", { timeout = 0.5 }), false)
  local came, a, b, c = wait_for("ping", { timeout = 5 })
  assert(came and a == "a" and b == nil and c == 3)
  check.equal(world.tick, 60)
end)

test("wait_for outlasts all of a list", function()
  local first, second = spawn("probe:dot"), spawn("probe:dot")
  task(function() wait(1) first:destroy() wait(1) second:destroy() end)
  check.equal(wait_for({ first, second }), true)
  check.near(world.tick, 120, 1)
  check.equal(wait_for(first), true)
  check.equal(wait_for({}), true)
end)

test("a task runs at once to its first wait, and can be cancelled", function()
  local steps = 0
  local counter = task(function() while true do steps = steps + 1 wait(1) end end)
  check.equal(steps, 1)
  counter:cancel()
  wait(3)
  assert(steps == 1 and not counter.alive)
end)

test("tasks and handlers end with their entity", function()
  local dot, heard, woke = spawn("probe:dot"), 0, false
  dot:task(function()
    on("ping", function() heard = heard + 1 end)
    task(function() wait(1) woke = true end)
  end)
  emit("ping")
  dot:destroy()
  emit("ping")
  wait(2)
  assert(heard == 1 and not woke)
end)

test("world.task outlasts the entity that starts it", function()
  local dot, woke = spawn("probe:dot"), false
  dot:task(function() world.task(function() wait(1) woke = true end) end)
  dot:destroy()
  wait(2)
  assert(woke)
end)

test("a scope owns what it starts, and lists what it spawned", function()
  local woke = false
  spawn("probe:dot")
  local wave = scope(function()
    spawn("probe:gun"):task(function() spawn("probe:target") end)
    task(function() wait(1) woke = true end)
  end)
  check.equal(#world.find{ scope = wave }, 2)
  wave:cancel()
  wait(2)
  assert(not woke)
end)

test("an entity's run stops when it is destroyed", function()
  local ticker = spawn("probe:ticker")
  check.equal(state.ticks, 1)
  wait(0.5)
  ticker:destroy()
  local counted = state.ticks
  wait(0.5)
  assert(counted >= 30 and state.ticks == counted)
end)

test("a handler that is added during an emit hears only the next", function()
  local heard = 0
  on("ping", function() on("ping", function() heard = heard + 1 end) end)
  emit("ping")
  check.equal(heard, 0)
  emit("ping")
  check.equal(heard, 1)
end)
