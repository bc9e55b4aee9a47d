local damage = require("lib.damage")
local line = require("stages.stage5.line")
local rear = require("lib.rear")
local watch = require("tests.lib.watch")

local bullets, count, time_until = watch.bullets, watch.count, watch.time_until

local function firing()
  return bullets() > 0
end

local function ship_at(x, y)
  return spawn("base:ship", { x = x, y = y })
end

local function shoot(ship, angle)
  ship:fire("base:shot", { speed = 1900, angle = angle })
  wait(0.3)
end

line.define("base:test_line", { { 30 }, { 4, stands = "base:ingots" }, { 6 } })

test("foundry: lengths of the line join, change speed together, and stop where they are told", function()
  line.pace(800, 0)
  local first = line.lay("base:test_line")
  line.finish(first)
  line.pace(400, 1)
  wait(0.05)
  local second = line.lay("base:test_line")
  line.halt(second, 1.5)
  assert(math.abs(second.x) < 12 and second.vx == 0 and count("base:ingots") == 1)
  line.pace(900, 1)
  wait(0.4)
  assert(math.abs(second.x - first.x - 40 * 48) < 1)
  assert(wait_for(second, { timeout = 5 }) and #world.find() == 0)
end)

test("foundry: the first length has a floor before it, right across the field", function()
  wait(1)
  line.pace(240, 1)
  line.lay("base:test_line")
  wait(1.5)
  for x = 20, world.width, 100 do
    assert(world.raycast(x, 900, x, 970))
  end
end)

for _, hangs in ipairs{ true, false } do
  test("foundry: a press warns, crushes, and opens again, " .. (hangs and "from above" or "from below"), function()
    local down = hangs and 1 or -1
    local press = spawn("base:press", { x = 900, y = 516 - 312 * down, data = { hangs = hangs } })
    local ship = ship_at(900, 516)
    time_until(function() return press.frame == 2 and count("base:danger_zone") == 1 end, 5)
    assert(time_until(function() return not ship.alive end, 2) > 0.7)
    wait(1)
    assert(not world.raycast(700, 516, 1100, 516))
  end)
end

test("foundry: a sluice opens above and below by turns", function()
  spawn("base:sluice", { x = 900, y = 528, data = { hangs = true } })
  wait(1)
  for turn = 1, 4 do
    local above, below = world.raycast(700, 250, 1100, 250), world.raycast(700, 800, 1100, 800)
    assert((above == nil) == (turn % 2 == 0) and (below == nil) == (turn % 2 == 1))
    wait(3)
  end
end)

test("foundry: an ambush is signed for a second before it comes", function()
  rear.ambush("base:wingnut", 500, 3)
  assert(count("base:rear_sign") == 1)
  assert(time_until(function() return count("base:wingnut") > 0 end, 2) > 1)
  assert(world.find{ kind = "base:wingnut" }[1].vx > 0)
end)

test("foundry: a wingnut steps to a ship's height, at right angles", function()
  ship_at(200, 700)
  local nut = spawn("base:wingnut", { x = 2000, y = 500 })
  time_until(function()
    assert(nut.vx == 0 or nut.vy == 0)
    return math.abs(nut.y - 700) < 1
  end, 3)
end)

test("foundry: a ripsaw passes, shows its line, and comes back", function()
  local ship, saw = ship_at(700, 700), spawn("base:ripsaw", { x = 2000, y = 400 })
  time_until(function() return count("base:sight_line") == 1 end, 4)
  assert(saw.x < ship.x and time_until(function() return not ship.alive end, 3) > 0.8)
end)

test("foundry: a welder is hurt from behind, and from the front only while it fires", function()
  local welder = spawn("base:welder", { x = 1500, y = 500 })
  local health, front = welder:get("base:health"), ship_at(1000, 500)
  shoot(front, 0)
  assert(health.current == health.max)
  shoot(ship_at(1800, 500), 180)
  assert(health.current == health.max - 1)
  front.x = 700
  time_until(function() return welder.sprite == "base:welder_open" end, 2)
  shoot(front, 0)
  assert(health.current == health.max - 2)
  time_until(firing, 1)
end)

test("foundry: a shunter fires from behind, overtakes, and leaves", function()
  local shunter = spawn("base:shunter", { x = -90, y = 300 })
  assert(time_until(firing, 2) > 1 and shunter.x < 100)
  time_until(function() return shunter.x > 1600 end, 5)
  assert(wait_for(shunter, { timeout = 5 }))
end)

test("foundry: a salamander warns, leaps, spits and dives", function()
  local salamander = spawn("base:salamander", { x = 1500, y = 1080, data = { height = 500 } })
  assert(time_until(function() return salamander.y < 1000 end, 2) > 0.8)
  time_until(firing, 2)
  assert(math.abs(salamander.y - 412) < 10 and wait_for(salamander, { timeout = 3 }))
end)

test("foundry: a ladle tips before it pours", function()
  spawn("base:ladle", { x = 1800, y = 200 })
  local bucket = world.find{ kind = "base:ladle_bucket" }[1]
  time_until(firing, 3)
  assert(bucket.frame == 4)
end)

test("foundry: a governor is armoured and idle until it is woken", function()
  local health, ship = spawn("base:governor", { x = 1200, y = 500 }):get("base:health"), ship_at(800, 500)
  wait(2)
  shoot(ship, 0)
  assert(health.current == health.max and bullets() == 0)
  emit("base:governors_wake")
  shoot(ship, 0)
  assert(health.current == health.max - 1)
  time_until(firing, 1)
end)

test("foundry: the lockdown ends even if nobody shoots", function()
  local wave = scope(lookup.wave("base:lockdown").run)
  wait(10)
  assert(world.raycast(1000, 528, 1920, 528))
  assert(wait_for(wave, { timeout = 30 }))
  wait(1)
  assert(not world.raycast(0, 528, 1920, 528))
end)

local body = require("bosses.ironfounder.body")

local function ironfounder()
  local boss = spawn("base:ironfounder", { x = body.FRONT_X, y = -520 })
  wait_for("base:boss_phase")
  return boss, boss:get("base:health")
end

-- With no phase running, it keeps still, and one attack can be watched alone.
define.boss("base:test_idle_ironfounder", { armoured = true, hitbox = { box = { 290, 460 } }, run = body.assemble })

test("the Ironfounder is hurt in either firebox, while they are open", function()
  local boss = spawn("base:test_idle_ironfounder", { x = 1000, y = 516 })
  local health, left, right = boss:get("base:health"), ship_at(500, 516), ship_at(1500, 516)
  shoot(left, 0)
  body.gape(boss, true)
  shoot(ship_at(500, 420), 0)
  assert(health.current == health.max)
  shoot(left, 0)
  shoot(right, 180)
  assert(health.current == health.max - 2)
end)

for _, name in ipairs{ "bellows", "stamps", "boil_over", "whirl", "outflank", "temper", "spall" } do
  local attack = require("bosses.ironfounder." .. name)
  test("the Ironfounder's attack " .. name .. " warns, kills a ship that stays put, and ends", function()
    local boss = spawn("base:test_idle_ironfounder", { x = body.FRONT_X, y = 516 })
    for y = 100, 1000, 50 do
      ship_at(340, y)
    end
    local ships, running = count("base:ship"), boss:task(attack, boss)
    assert(time_until(function() return firing() or count("base:ship") < ships end, 6) > 0.7)
    assert(wait_for(running, { timeout = 16 }))
    time_until(function() return count("base:ship") < ships end, 3) -- its last bullets may still be on their way
    assert(math.abs(boss.x - body.FRONT_X) < 1)
  end)
end

test("the Ironfounder gets behind the ships, sheds its parts, and leaves nothing", function()
  local boss, health = ironfounder()
  damage.deal(boss, { amount = health.max * 0.35 })
  time_until(function() return count("base:rear_sign") == 1 end, 4)
  time_until(function() return boss.x < 300 end, 4)
  assert(count("base:ironfounder_horn") == 0 and count("base:ironfounder_sledge") == 2)
  damage.deal(boss, { amount = health.max * 0.35 })
  wait(6)
  assert(boss.x > 1500 and count("base:ironfounder_sledge") + count("base:ironfounder_mask") == 0)
  damage.deal(boss, { amount = health.max })
  wait_for(boss)
  assert(#world.find() == 0 and bullets() == 0)
end)

test("the Ironfounder rebuilds only the parts that it still had, after a reload", function()
  local boss, health = ironfounder()
  damage.deal(boss, { amount = health.max * 0.35 })
  wait(3)
  for _ = 1, 2 do
    test.reload("bosses/ironfounder/body.lua")
    wait(1)
    assert(count("base:ironfounder_firebox") == 2 and count("base:ironfounder_sledge") == 2)
    assert(count("base:ironfounder_horn") == 0 and count("base:ironfounder_mask") == 1)
  end
end)

test("the Ironfounder cannot stall", function()
  assert(wait_for((ironfounder()), { timeout = 130 }))
end)
