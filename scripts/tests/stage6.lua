local damage = require("lib.damage")
local forms = require("bosses.lamplighter.forms")
local moonlet = require("lib.moonlet")
local watch = require("tests.lib.watch")

local bullets, count, time_until = watch.bullets, watch.count, watch.time_until

local ATTACKS = {
  { "lullaby", "hush", "tides", "sickles" },
  { "plumage", "stillness", "narrow_way", "judgement" },
  { "corona", "nova", "breath", "totality" },
}

local function fired()
  return bullets() > 0
end

local function safe_ship(x, y)
  local ship = spawn("base:ship", { x = x, y = y })
  damage.protect(ship, 1000)
  return ship
end

local function health(entity)
  return entity:get("base:health").current
end

local function shoot(ship)
  ship:fire("base:shot", { speed = 3000 })
  wait(0.45)
end

local function lamplighter(form)
  local boss = spawn("base:lamplighter", { x = 1500, y = 516 })
  wait(4.1)
  for next_form = 2, form do
    damage.deal(boss, { amount = lookup.boss("base:lamplighter").phases[next_form - 1].health + 1 })
    time_until(function() return boss.data.form == next_form end, 3)
  end
  return boss
end

for _, name in ipairs{ "votive", "moth", "spindle", "verger", "censer", "bell", "rose" } do
  test(name .. ": it fires after a while, and leaves if nobody shoots", function()
    safe_ship(200, 516)
    local enemy = spawn("base:" .. name, { x = 2000, y = 400 })
    assert(time_until(fired, 5) > 0.5)
    assert(wait_for(enemy, { timeout = 30 }))
    time_until(function() return not fired() end, 12)
  end)
end

for _, name in ipairs{ "moth", "spindle", "bell" } do
  test(name .. ": it holds its fire when a ship is close", function()
    local enemy = spawn("base:" .. name, { x = 2000, y = 516 })
    enemy:attach(safe_ship(0, 0), { x = -150 })
    wait(4)
    assert(not fired())
  end)
end

test("votive: its spark hangs before it flies", function()
  safe_ship(200, 516)
  local votive = spawn("base:votive", { x = 2000, y = 516 })
  time_until(fired, 3)
  local near = { x = votive.x, y = votive.y, radius = 60 }
  wait(0.5)
  assert(world.clear_bullets{ near = near } == 3)
end)

test("moth: from behind, it crosses the field before it fires", function()
  safe_ship(600, 516)
  local moth = spawn("base:moth", { x = -80, y = 130 })
  time_until(fired, 6)
  assert(moth.x > 1300)
end)

test("verger: its shield stops shots until it opens", function()
  local ship = safe_ship(600, 516)
  local verger = spawn("base:verger", { x = 1620, y = 516 })
  local whole = health(verger)
  shoot(ship)
  assert(health(verger) == whole)
  wait(1)
  shoot(ship)
  assert(health(verger) < whole)
end)

test("verger: a docked Moonlet stops its whole stream", { players = 1 }, function()
  local ship = spawn("base:ship", { x = 400, y = 516 })
  world.players()[1]:control(ship)
  moonlet.empower(ship, "base:straight")
  wait_for(spawn("base:verger", { x = 2000, y = 300 }))
  assert(ship.alive)
end)

test("censer: it swings to both sides of a hook that stays at the roof", function()
  local censer = spawn("base:censer", { x = 2000, y = 500 })
  for _, side in ipairs{ 1, -1, 1 } do
    time_until(function() return side * math.sin(math.rad(censer.angle)) > 0.45 end, 4)
    assert(censer.y < 450 and censer.y > 400)
  end
end)

test("chalice: its fountain arches over to the left", function()
  spawn("base:chalice", { x = 1500, y = 900 })
  time_until(fired, 3)
  wait(2)
  assert(world.clear_bullets{ near = { x = 1150, y = 500, radius = 330 } } > 0 and not fired())
end)

test("bell: breaking it ends the bullets around it", function()
  local bell = spawn("base:bell", { x = 2000, y = 516 })
  time_until(fired, 3)
  wait(0.5)
  damage.deal(bell, { amount = 1000 })
  wait()
  assert(not fired())
end)

for form, names in ipairs(ATTACKS) do
  for _, name in ipairs(names) do
    local attack = require("bosses.lamplighter." .. name)
    test("lamplighter: " .. name .. " is telegraphed, fires and ends", function()
      safe_ship(300, 516)
      local boss = spawn("base:lamplighter_plate", { x = 1500, y = 516, data = { parts = {}, jewels = {} } })
      forms[form].build(boss)
      local running = task(attack, boss)
      assert(time_until(fired, 3) >= 0.5)
      assert(wait_for(running, { timeout = 8 }))
    end)
  end

  test("lamplighter: form " .. form .. " is hurt through its lamp, before and after a reload", function()
    local boss, ship = lamplighter(form), safe_ship(600, 516)
    for _ = 1, 2 do
      local before, parts = health(boss), #boss.data.parts
      for _ = 1, 3 do -- a moon may be in the way of one
        ship.y = boss.y
        shoot(ship)
      end
      assert(health(boss) < before and boss:get("base:boss").title == forms[form].title)
      test.reload("bosses/lamplighter/init.lua")
      wait(2.1)
      assert(count("base:lamplighter_lamp") == 1 and #boss.data.parts == parts)
    end
  end)
end

test("lamplighter: shots glance off the crescent's face", function()
  local boss = lamplighter(1)
  local whole = health(boss)
  shoot(safe_ship(600, 516 + 160))
  assert(health(boss) == whole)
end)

test("lamplighter: a reload while it changes leaves one whole form", function()
  local boss = lamplighter(1)
  damage.deal(boss, { amount = 470 })
  wait(1)
  test.reload("bosses/lamplighter/init.lua")
  wait(5)
  assert(boss.data.form == 2 and count("base:lamplighter_lamp") == 1 and count("base:lamplighter_ornament") == 4)
end)

test("lamplighter: it goes through every form and dies, though nobody shoots", function()
  local boss = lamplighter(1)
  assert(wait_for(boss, { timeout = 240 }))
  assert(boss.data.form == 3 and count("base:lamplighter_ornament") == 0 and not fired())
end)

test("ending: nothing hurts a ship, and then the campaign is won", {
  game = "base:campaign", players = 1, options = { section = "base:ending" },
}, function()
  wait(5)
  assert(not damage.deal(world.players()[1].entity, { amount = 1 }))
  local seconds = 5 + time_until(function() return state.game.outcome end, 30)
  assert(seconds > 25 and state.game.outcome == "victory" and count("base:firebird") == 0)
end)
