local damage = require("lib.damage")
local formations = require("lib.formations")

define.ground("base:test_ground", {
  sprite = "base:tiles1", tiles = { ["#"] = {} }, marks = { T = "base:turret", S = "base:strider" }, speed = 120,
  map = {
    "########",
    "..T.....",
    "........",
    "........",
    "....S...",
    ".######.",
  },
})

local function only(kind)
  local found = world.find{ kind = kind }
  assert(#found == 1, #found .. " of " .. kind)
  return found[1]
end

local function fires_within(seconds)
  for _ = 1, seconds * 10 do
    wait(0.1)
    if world.count_bullets{ team = "enemy" } > 0 then
      return true
    end
  end
  return false
end

test("every enemy works with no game, and can be killed", function()
  for _, id in ipairs(lookup.all("enemy")) do
    local enemy = spawn(id, { x = 1800, y = 500 })
    wait(1)
    assert(enemy.team == "enemy" and enemy.kind == id, id)
    assert(damage.deal(enemy, { amount = 1000 }) and not enemy.alive, id)
    wait(1) -- some go off after they die, and would take the next with them
  end
end)

test("an enemy is removed when it has left, but not on its way in", function()
  local drone = spawn("base:drone", { x = 3000, y = 500 })
  wait(7)
  assert(drone.alive and drone.x < 400)
  wait(2)
  assert(not drone.alive)
end)

test("drifters take different courses, and shoot back", function()
  spawn("base:ship", { x = 200, y = 500 })
  local first, second = spawn("base:drifter", { x = 1800, y = 500 }), spawn("base:drifter", { x = 1800, y = 500 })
  assert(fires_within(3))
  assert(first.x ~= second.x and first.y ~= second.y)
end)

test("nothing fires from behind on normal", function()
  spawn("base:ship", { x = 1700, y = 200 })
  spawn("base:turret", { x = 600, y = 900 })
  assert(not fires_within(6))
end)

test("a lancer shows its line before it charges along it", function()
  local ship = spawn("base:ship", { x = 300, y = 800 })
  local lancer = spawn("base:lancer", { x = 2000, y = 200 })
  wait(1)
  local x = lancer.x
  only("base:sight_line")
  wait(0.5)
  assert(lancer.x == x and ship.alive)
  assert(wait_for(ship, { timeout = 2 }))
end)

test("a boulder breaks into stones", function()
  damage.deal(spawn("base:boulder", { x = 900, y = 500 }), { amount = 10 })
  assert(#world.find{ kind = "base:stone" } == 2)
end)

test("a courier leaves its cargo for each player", { players = 3 }, function()
  damage.deal(spawn("base:courier", { x = 900, y = 500, data = { cargo = "base:shield" } }), { amount = 2 })
  assert(#world.find{ kind = "base:shield" } == 3)
end)

test("a bulwark fires, and leaves in the end", { players = 2 }, function()
  local bulwark = spawn("base:bulwark", { x = 2060, y = 500 })
  assert(fires_within(3))
  assert(wait_for(bulwark, { timeout = 20 }))
end)

test("only a whole formation leaves a gem", function()
  formations.wedge("base:drone", { y = 500, ranks = 1 })
  for _, drone in ipairs(world.find{ kind = "base:drone" }) do
    assert(#world.find{ kind = "base:gem" } == 0)
    damage.deal(drone, { amount = 1 })
  end
  only("base:gem")
end)

test("ground carries its riders, the right way up, and takes them away", function()
  local ground = spawn("base:test_ground", { x = world.width, y = 300 })
  wait(3)
  local turret, strider = only("base:turret"), only("base:strider")
  assert(turret.flip_y and turret.y == 300 + 48 + 24 and turret.x == ground.x + 120)
  assert(not strider.flip_y and strider.y == 300 + 240 - 45)
  assert(fires_within(3))
  for _ = 1, 20 do
    wait(0.4)
    assert(ground:tile(strider.x, strider.y + 60) == "#", "the strider has walked off its ledge")
  end
  assert(wait_for(ground, { timeout = 10 }) and #world.find() == 0)
end)

test("ground destroys a ship that touches it", function()
  local ship = spawn("base:ship", { x = 1800, y = 324 })
  spawn("base:test_ground", { x = world.width, y = 300 })
  wait(0.5)
  assert(ship.alive)
  assert(wait_for(ship, { timeout = 1 }))
end)
