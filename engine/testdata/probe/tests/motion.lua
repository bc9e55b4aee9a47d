local check = require("check")

local function moved(motion, seconds)
  local dot = spawn("probe:dot", { x = 100, y = 200 })
  dot:move(motion)
  wait(seconds)
  return dot
end

local function at(entity, x, y)
  if math.abs(entity.x - x) > 0.1 or math.abs(entity.y - y) > 0.1 then
    error(("it is at %s, %s, and not %s, %s"):format(entity.x, entity.y, x, y), 2)
  end
end

test("velocity, acceleration and wave add up", function()
  at(moved({ vx = 60, ay = 100 }, 2), 220, 400)
  at(moved({ vx = -240, wave = { amplitude = 90, period = 2 } }, 0.5), -20, 290)
  at(moved({ wave = { amplitude = 10, period = 4, phase = 90 } }, 2), 100, 190)
end)

test("a glide arrives, and stays", function()
  at(moved({ to = { x = 400, y = 600, speed = 250 } }, 1), 250, 400)
  at(moved({ to = { x = 400, time = 1, ease = "in_out" } }, 3), 400, 200)
  check.fails("speed or a time", moved, { to = { x = 1 } })
end)

test("assigning x makes it jump, and its motion goes on", function()
  local dot = moved({ vx = 60 }, 1)
  dot.x = 0
  wait(1)
  at(dot, 60, 200)
  check.near(dot.vx, 60)
end)

test("orbits nest, and outlast their centre", function()
  local sun, planet, moon = spawn("probe:dot", { x = 500, y = 500 }), spawn("probe:dot"), spawn("probe:dot")
  planet:move{ orbit = { around = sun, radius = 100, period = 4 } }
  moon:move{ orbit = { around = planet, radius = 10, period = 2 } }
  wait(1)
  at(moon, 490, 600)
  sun:destroy()
  wait(1)
  at(planet, 400, 500)
end)

test("a chaser turns no faster than it may", function()
  local prey = spawn("probe:dot", { x = 100, y = 900 })
  at(moved({ chase = { target = prey, speed = 100 } }, 1), 100, 300)
  local slow = moved({ chase = { target = prey, speed = 100, turn = 30 } }, 1)
  check.near(math.deg(math.atan2(slow.vy, slow.vx)), 30, 1)
end)

test("a path is followed from where the entity is", function()
  local dot = spawn("probe:dot", { x = 10, y = 500 })
  check.equal(dot:follow("probe:corner", { mirror = true, speed = 2 }), 1)
  wait(0.75)
  at(dot, 110, 475)
end)

test("a child moves, turns and dies with its parent", function()
  local parent = spawn("probe:dot", { x = 100, y = 100 })
  local arm = parent:attach(spawn("probe:dot"), { x = 50, rotate = true })
  local cargo = parent:attach(spawn("probe:dot"), { y = 20 })
  parent:move{ vx = 100, spin = 90 }
  wait(1)
  at(arm, 200, 150)
  cargo:detach()
  check.fails("itself", arm.attach, arm, parent)
  parent:destroy()
  assert(not arm.alive and arm.parent == parent and cargo.alive and cargo.parent == nil)
  at(cargo, 200, 120)
end)
