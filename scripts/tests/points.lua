-- What takes a point as numbers or as a table takes a vec too, to the same effect.

local damage = require("lib.damage")
local field = require("lib.field")
local ray = require("lib.ray")
local sections = require("lib.sections")
local terrain = require("lib.terrain")

define.entity("base:test_marker", {})
define.enemy("base:test_target", { health = 5 })
define.boss("base:test_placed", { at = vec(1200, 300) })

test("a ray takes its direction as two numbers or as a vec", function()
  local stop = vec(100, ray.CLEARANCE)
  assert(ray.cast({ x = 100, y = 200 }, 0, -1, 500) == stop)
  assert(ray.cast(vec(100, 200), vec(0, -1), 500) == stop)
  assert(ray.is_clear({ x = 100, y = 200 }, 0, -1, 200) and not ray.is_clear({ x = 100, y = 200 }, 0, -1, 201))
  assert(ray.is_clear(vec(100, 200), vec(0, -1), 200) and not ray.is_clear(vec(100, 200), vec(0, -1), 201))
end)

test("a rider is mounted at x and y, at `at`, or at a vec", function()
  local ground = spawn("base:test_marker", vec(100, 200))
  for _, place in ipairs{ { x = 10, y = 20 }, { at = vec(10, 20) }, vec(10, 20) } do
    assert(terrain.mount(ground, "base:test_marker", place).position == vec(110, 220))
  end
end)

test("a strike lands at x and y, or at `at`", function()
  local target = spawn("base:test_target", vec(500, 500))
  damage.strike(target, { damage = 1, x = 500, y = 500 })
  damage.strike(target, { damage = 1, at = target.position })
  assert(target:get("base:health").current == 3)
end)

test("the field measures between vecs, tables and entities", function()
  local marker = spawn("base:test_marker", vec(30, 40))
  assert(field.distance(vec(0, 0), marker) == 50 and field.bearing({ x = 30, y = 0 }, marker.position) == 90)
  assert(field.contains(marker.position) and not field.nearest_ship(marker.position))
  assert(vec(field.step(0, 10)) == vec(10, 0))
end)

test("a boss is spawned at its `at`", function()
  sections.start("base:test_placed")
  wait(6)
  assert(world.find{ kind = "base:test_placed" }[1].position == vec(1200, 300))
end)
