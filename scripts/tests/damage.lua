local damage = require("lib.damage")
local pilots = require("lib.pilots")
local ships = require("lib.ships")

define.entity("base:test_plain", { team = "enemy", hitbox = { circle = 30 } })
define.enemy("base:test_target", { health = 5, score = 70, drop = "base:gem" })
define.enemy("base:test_halving", {
  health = 5,
  on_hit = function(_, hit)
    hit.damage = hit.damage / 2
  end,
})

local function health(entity)
  return entity:get("base:health").current
end

test("damage comes off health, and the fatal blow emits base:killed once", function()
  local target, heard = spawn("base:test_target", { x = 900, y = 500 }), {}
  on("base:damage", function(_, blow)
    heard[#heard + 1] = blow.amount
  end)
  on("base:killed", function(killed)
    heard[#heard + 1] = killed == target and killed.alive and "killed"
  end)
  assert(damage.deal(target, { amount = 2 }) and health(target) == 3)
  assert(damage.deal(target, { amount = 9 }) and not target.alive)
  assert(not damage.deal(target, { amount = 1 }))
  assert(table.concat(heard, " ") == "2 9 killed")
end)

test("a handler can change or cancel damage", function()
  local target, factor = spawn("base:test_target", { x = 900, y = 500 }), 2
  on("base:damage", function(_, blow)
    blow.amount = blow.amount * factor
  end)
  damage.deal(target, { amount = 1 })
  assert(health(target) == 3)
  factor = 0
  assert(not damage.deal(target, { amount = 100 }) and health(target) == 3)
end)

test("a handler may destroy the target", function()
  local target = spawn("base:test_target", { x = 900, y = 500 })
  on("base:damage", target.destroy)
  assert(not damage.deal(target, { amount = 1 }))
end)

test("damage without an amount is an error that says so", function()
  local ok, message = pcall(damage.deal, spawn("base:drone"), 3)
  assert(not ok and message:find("amount"))
end)

test("an enemy's own on_hit comes before the damage", function()
  local target = spawn("base:test_halving", { x = 900, y = 500 })
  spawn("base:ship", { x = 700, y = 500 }):fire("base:shot", { speed = 2000, damage = 4 })
  wait(0.3)
  assert(health(target) == 3)
end)

test("a kill scores for whoever fired, and leaves the drop", { players = 2 }, function()
  local first, second = unpack(world.players())
  local ship = ships.launch(second)
  spawn("base:test_target", { x = ship.x + 400, y = ship.y })
  ship:fire("base:shot", { speed = 2000, damage = 5 })
  wait(0.4)
  assert(pilots.of(second).score == 70 and pilots.of(second).kills == 1)
  assert(pilots.of(first).score == 0)
  assert(#world.find{ kind = "base:gem" } == 1)
end)

test("a bullet kills a ship", function()
  local ship = spawn("base:ship", { x = 300, y = 500 })
  spawn("base:test_target", { x = 600, y = 500 }):fire("base:orb", { aim = "player", speed = 600 })
  wait(0.6)
  assert(not ship.alive)
end)

test("a collision hurts both", function()
  local ship = spawn("base:ship", { x = 300, y = 500 })
  local target = spawn("base:test_target", { x = 320, y = 500 })
  wait(0.1)
  assert(not ship.alive and health(target) == 2)
end)

test("a shield takes one blow, and a moment's safety follows", function()
  local ship = spawn("base:ship", { x = 300, y = 500 })
  spawn("base:shield", { x = 300, y = 500 })
  wait(0.2)
  assert(#world.find{ kind = "base:bubble" } == 1)
  damage.deal(ship, { amount = 50 })
  damage.deal(ship, { amount = 50 })
  wait(0.2)
  assert(ship.alive and ship.blink and #world.find{ kind = "base:bubble" } == 0)
  wait(1.5)
  assert(not ship.blink and not ship.sensor)
  damage.deal(ship, { amount = 1 })
  assert(not ship.alive)
end)

test("plain entities are left alone", function()
  local ship = spawn("base:ship", { x = 300, y = 500 })
  local touching, outside = spawn("base:test_plain", { x = 300, y = 500 }), spawn("base:test_plain", { x = -900 })
  assert(not damage.deal(touching, { amount = 9 }))
  wait(25)
  assert(ship.alive and touching.alive and outside.alive)
end)

test("an amount that is not a number kills nothing", function()
  local enemy = spawn("base:bulwark", { x = 1500, y = 500 })
  local before = enemy:get("base:health").current
  assert(not pcall(damage.deal, enemy, { amount = 0 / 0 }))
  on("base:damage", function(_, blow) blow.amount = 0 / 0 end)
  damage.deal(enemy, { amount = 1 })
  assert(enemy:get("base:health").current == before - 1)
end)
