local ships = require("lib.ships")
local weapons = require("lib.weapons")

define.enemy("base:test_wall", { health = 100 })
define.weapon("base:test_gun", {
  cooldown = 0.5, levels = 2,
  fire = function(ship, level)
    ship.data.shots, ship.data.level = (ship.data.shots or 0) + 1, level
  end,
  release = function(ship, _, held)
    ship.data.held = held
  end,
})
define.pickup("base:test_gun", { weapon = "base:test_gun" })

local ONE = { players = 1 }

local function launch()
  local player = world.players()[1]
  return ships.launch(player), player
end

local function hold(player, action, seconds)
  test.press(player, action)
  wait(seconds)
  test.release(player, action)
  wait(0.05)
end

local function lost(entity)
  return 100 - entity:get("base:health").current
end

local function give(ship, pickup)
  local entity = spawn(pickup, { x = ship.x, y = ship.y })
  wait(0.1)
  assert(not entity.alive, "it was not collected")
end

test("a tap fires one shot, which stops at the first enemy", ONE, function()
  local ship, player = launch()
  local near, far = spawn("base:test_wall", { x = 900, y = ship.y }), spawn("base:test_wall", { x = 1200, y = ship.y })
  hold(player, "base:fire", 0.05)
  wait(1)
  assert(lost(near) == 1 and lost(far) == 0)
end)

test("a tap during the cooldown is not lost", ONE, function()
  local _, player = launch()
  hold(player, "base:fire", 0.02)
  hold(player, "base:fire", 0.02)
  wait(0.1)
  assert(world.count_bullets{ team = "player" } == 2)
end)

test("auto-fire keeps firing and never charges", ONE, function()
  local ship, player = launch()
  local wall = spawn("base:test_wall", { x = 900, y = ship.y })
  hold(player, "base:autofire", 2.1)
  wait(1)
  assert(lost(wall) == 18)
end)

for step, expected in ipairs{ 4, 7, 11, 16, 24 } do
  test("a beam of step " .. step .. " pierces", ONE, function()
    local ship, player = launch()
    spawn("base:test_wall", { x = 900, y = ship.y })
    local far = spawn("base:test_wall", { x = 1200, y = ship.y })
    test.press(player, "base:fire")
    wait(0.4 + 0.22 * step)
    assert(#world.find{ kind = "base:charge_glow" } == 1)
    test.release(player, "base:fire")
    wait(1)
    assert(lost(far) == expected, lost(far))
    assert(#world.find{ kind = "base:charge_glow" } == 0)
  end)
end

test("power raises the blaster to three shots, and no further", ONE, function()
  local ship, player = launch()
  for _ = 1, 4 do
    give(ship, "base:power")
  end
  hold(player, "base:fire", 0.05)
  assert(ship:get("base:weapon").level == 3 and world.count_bullets{ team = "player" } == 3)
end)

test("a weapon that does not charge fires at its cooldown, and hears the release", ONE, function()
  local ship, player = launch()
  weapons.equip(ship, "base:test_gun", 2)
  hold(player, "base:fire", 1.2)
  assert(ship.data.shots == 3 and ship.data.level == 2)
  assert(math.abs(ship.data.held - 1.2) < 0.02)
end)

test("a weapon's pickup gives it, and then raises it", ONE, function()
  local ship = launch()
  local weapon = ship:get("base:weapon")
  give(ship, "base:test_gun")
  assert(weapon.id == "base:test_gun" and weapon.level == 1)
  give(ship, "base:test_gun")
  assert(weapon.level == 2)
end)

test("an unknown weapon is refused by name", function()
  local ok, message = pcall(weapons.equip, spawn("base:ship"), "base:blatser")
  assert(not ok and message:find("base:blatser") and message:find("base:blaster"))
end)

test("missiles home in on what the gun would miss", ONE, function()
  local ship, player = launch()
  local wall = spawn("base:test_wall", { x = 1200, y = 150 })
  give(ship, "base:missile")
  give(ship, "base:missile")
  hold(player, "base:fire", 0.05)
  wait(2)
  assert(lost(wall) == 4 and #world.find{ kind = "base:homing_missile" } == 0)
end)

test("a speed pickup makes the ship faster", ONE, function()
  local ship, player = launch()
  local function run()
    local from = ship.x
    hold(player, "right", 0.5)
    return ship.x - from
  end
  local slow = run()
  give(ship, "base:speed")
  local fast = run()
  assert(math.abs(slow - 270) < 1 and math.abs(fast - 315) < 1, slow .. " and " .. fast)
end)
