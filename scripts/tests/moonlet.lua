local damage = require("lib.damage")
local moonlet = require("lib.moonlet")
local pilots = require("lib.pilots")
local ships = require("lib.ships")

define.enemy("base:test_block", { health = 1000 })
-- A corridor from y 192 to 768, with a step up in its floor at x 960.
define.terrain("base:test_corridor", {
  cell = 192, tiles = { ["#"] = {} },
  map = { "##########", "..........", "..........", ".....#####", "##########" },
})
define.entity("base:test_corridor", { terrain = "base:test_corridor" })

local ONE = { players = 1 }

local function equip(laser, level)
  local player = world.players()[1]
  local ship = ships.launch(player)
  for _ = 1, level or 1 do
    spawn("base:crystal_" .. (laser or "straight"), { x = ship.x, y = ship.y })
    wait(0.1)
  end
  return moonlet.of(player), ship, player
end

local function tap(player, action)
  test.press(player, action)
  wait()
  test.release(player, action)
  wait()
end

local function block(x, y)
  local health = spawn("base:test_block", { x = x, y = y }):get("base:health")
  return function() return health.max - health.current end
end

test("a crystal brings a Moonlet that stops bullets in front, and not behind", ONE, function()
  local pod, ship = equip()
  assert(pod.parent == ship and pod.x > ship.x)
  local gun = spawn("base:test_block", { x = 900, y = ship.y })
  gun:fire("base:orb", { angle = 180, speed = 900 })
  wait(1)
  assert(ship.alive and pod.alive and world.count_bullets{} == 0)
  gun:fire("base:orb", { x = -880, speed = 900 })
  wait(1)
  assert(not ship.alive and pod.alive)
end)

test("it rams: small enemies die before they reach the ship, and score", ONE, function()
  local _, ship, player = equip()
  local drone = spawn("base:drone", { x = 700, y = ship.y })
  drone:move{ vx = -900 }
  wait(1)
  assert(ship.alive and not drone.alive and pilots.of(player).kills == 1)
end)

test("launched, it lodges in what it hits, grinds it, and outlives it", ONE, function()
  local pod, ship, player = equip()
  local wall = spawn("base:test_block", { x = 1100, y = ship.y })
  tap(player, "base:moonlet")
  wait(1)
  wall:move{ vy = 100 }
  wait(2)
  local lost = 1000 - wall:get("base:health").current
  assert(math.abs(pod.y - wall.y) < 5 and lost > 30, lost)
  wall:destroy()
  wait(0.5)
  assert(pod.alive and not pod.parent)
end)

test("it stops at a wall, and when loose fires at the nearest enemy", ONE, function()
  spawn("base:test_corridor")
  local pod, ship, player = equip()
  ship.y = 650
  tap(player, "base:moonlet")
  local lost = block(800, 250)
  wait(3)
  assert(pod.x > 900 and pod.x < 960 and lost() >= 3)
end)

test("recalled, it docks on the side that it comes from", ONE, function()
  local pod, ship, player = equip()
  tap(player, "base:moonlet")
  wait(1.5)
  ship.x = 1800
  tap(player, "base:moonlet")
  wait(1)
  assert(pod.parent == ship and pod.x < ship.x)
  local lost = block(900, ship.y)
  tap(player, "base:fire")
  wait(1)
  assert(lost() == 2, "its laser should fire backward")
end)

test("it outlives its ship a level down, joins the next, and leaves with its player", ONE, function()
  local pod, ship, player = equip("straight", 5)
  assert(pod:get("base:moonlet").level == 3)
  damage.deal(ship, { amount = 1 })
  ship = ships.launch(player)
  wait(1)
  assert(pod.parent == ship and pod:get("base:moonlet").level == 2)
  tap(player, "base:moonlet")
  test.leave(player)
  wait(0.1)
  assert(not pod.alive)
end)

for level, expected in ipairs{ 2, 3.5, 5 } do
  test("the straight laser pierces, at level " .. level, ONE, function()
    local _, ship, player = equip("straight", level)
    block(800, ship.y)
    local far = block(1400, ship.y)
    tap(player, "base:fire")
    wait(1.5)
    assert(far() == expected, far())
  end)
end

test("the bouncing laser comes back off a ceiling", ONE, function()
  spawn("base:test_corridor")
  local _, _, player = equip("bounce")
  local lost = block(900, 405)
  tap(player, "base:fire")
  wait(1.5)
  assert(lost() == 2, lost())
end)

test("the crawling laser follows a floor up a step, and a ceiling", ONE, function()
  spawn("base:test_corridor")
  local _, _, player = equip("crawl")
  local low, high, above, between = block(700, 740), block(1500, 548), block(1500, 220), block(1500, 380)
  tap(player, "base:fire")
  wait(2.5)
  local counts = table.concat({ low(), high(), above(), between() }, " ")
  assert(low() == 3 and high() >= 3 and above() == 3 and between() == 0, counts)
end)

test("a ship has up to two guards, opposite each other, which stop bullets", ONE, function()
  local ship = ships.launch(world.players()[1])
  for _ = 1, 3 do
    spawn("base:guard", { x = ship.x, y = ship.y })
    wait(0.3)
  end
  local first, second, third = unpack(world.find{ kind = "base:orbiter" })
  assert(not third and math.abs(first.x + second.x - 2 * ship.x) < 1)
  spawn("base:test_block", { x = 900, y = 100 }):fire("base:orb", { x = ship.x - 900, y = ship.y - 205, speed = 0 })
  wait(1.7)
  assert(world.count_bullets{} == 0)
end)

test("focus slows a ship, and shows its hitbox", ONE, function()
  local player = world.players()[1]
  local ship = ships.launch(player)
  test.press(player, "base:focus")
  test.press(player, "right")
  wait(0.5)
  assert(ship.vx == 240 and #world.find{ kind = "base:focus_marker" } == 1)
  test.release(player, "base:focus")
  wait(0.1)
  assert(ship.vx == 540 and #world.find{ kind = "base:focus_marker" } == 0)
end)
