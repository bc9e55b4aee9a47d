local damage = require("lib.damage")
local moonlet = require("lib.moonlet")
local pursuit = require("stages.stage3.pursuit")
local warship = require("stages.stage3.warship")

local function campaign(section)
  return { game = "base:campaign", players = 1, options = { section = section, lives = 99 } }
end

local function count(kind)
  return #world.find{ kind = kind }
end

local function first(kind)
  local deadline = world.time + 30
  while count(kind) == 0 do
    assert(world.time < deadline, "no " .. kind)
    wait()
  end
  return world.find{ kind = kind }[1]
end

local function bystander(x, y)
  local ship = spawn("base:ship", { x = x, y = y })
  damage.protect(ship, 1000)
  return ship
end

local function kill(entity)
  damage.deal(entity, { amount = 1000 })
end

local function health(entity)
  return entity:get("base:health").current
end

local function seconds_until_fire()
  local started = world.time
  while world.count_bullets{ team = "enemy" } == 0 do
    assert(world.time < started + 10, "nothing fired")
    wait()
  end
  return world.time - started
end

test("a cutter slides level with a ship, and strafes", function()
  bystander(300, 500)
  local cutter = spawn("base:cutter", { x = 2000, y = 350 })
  seconds_until_fire()
  assert(math.abs(cutter.y - 500) < 1 and wait_for(cutter, { timeout = 6 }))
end)

test("a cutter comes from behind only after a warning", function()
  pursuit.send(1, 100, 900)
  first("base:rear_sign")
  local warned = world.time
  assert(first("base:cutter").x < 0 and world.time - warned > 1)
end)

test("a corvette marks where its flak will burst, and leaves in the end", function()
  bystander(300, 500)
  local corvette = spawn("base:corvette", { x = 2000, y = 350 })
  first("base:flak_mark")
  assert(seconds_until_fire() > 1 and wait_for(corvette, { timeout = 20 }))
end)

test("a torpedo turns back for a ship only while a radar is in sight", function()
  local function heading()
    local torpedo = spawn("base:torpedo", { x = 900, y = 300 })
    wait(2.2)
    return math.cos(math.rad(torpedo.angle))
  end
  spawn("base:ship", { x = 1800, y = 600 }):get("base:health").shields = 100
  local blind = heading()
  spawn("base:radar", { x = 100, y = 900 })
  assert(blind < 0.2 and heading() > 0.8)
end)

test("a battery shows its line before it fires", function()
  bystander(300, 500)
  spawn("base:battery", { x = 1500, y = 800 })
  first("base:sight_line")
  assert(seconds_until_fire() > 0.5)
end)

test("a hangar launches cutters until it is destroyed", function()
  local hangar = spawn("base:hangar", { x = 1500, y = 300 })
  first("base:cutter")
  kill(hangar)
  wait(8)
  assert(count("base:cutter") == 0)
end)

test("a silo can be hurt only while it is open", function()
  local silo = spawn("base:silo", { x = 1500, y = 800 })
  damage.strike(silo, { damage = 1, x = 0, y = 0 })
  assert(health(silo) == 6)
  first("base:torpedo")
  damage.strike(silo, { damage = 1, x = 0, y = 0 })
  assert(health(silo) == 5)
end)

test("bunkers set each other off, and spare ships", function()
  local ship, far = spawn("base:ship", { x = 900, y = 650 }), spawn("base:battery", { x = 1400, y = 800 })
  spawn("base:bunker", { x = 1150, y = 800 })
  kill(spawn("base:bunker", { x = 900, y = 800 }))
  wait(0.6)
  assert(ship.alive and not far.alive)
end)

test("an engine warns before its plume burns", campaign("base:stern"), function()
  first("base:plume_warning")
  local warned = world.time
  local _, _, blow = wait_for("base:killed", { timeout = 3 })
  assert(blow.source.kind == "base:plume_heat" and world.time - warned > 0.5)
end)

test("a destroyed fitting leaves a wreck, and stays destroyed through a reload", campaign("base:keel"), function()
  damage.protect(world.players()[1].entity, 1000)
  kill(first("base:hangar"))
  assert(count("base:wreck") == 1 and count("base:falling_piece") == 1 and warship.spared("base:hangar") == 2)
  test.reload("enemies/hangar.lua")
  wait(1)
  assert(count("base:hangar") == 0 and count("base:warship_slab") == 4)
end)

test("one warship lasts from stern to prow, and the stage ends though nobody shoots", campaign("base:stern"), function()
  damage.protect(world.players()[1].entity, 1000)
  local ship = first("base:warship")
  local _, boss = wait_for("base:boss_phase", { timeout = 170 })
  assert(warship.find() == ship and wait_for(boss, { timeout = 130 }) and not ship.alive)
end)

for _, section in ipairs{ "base:keel", "base:flight_deck", "base:silo_row", "base:broadside", "base:margrave" } do
  test(section .. " starts cold without crushing a ship", campaign(section), function()
    local ship = world.players()[1].entity
    for _ = 1, 30 do
      wait(0.1)
      assert(warship.find():tile(ship.x, ship.y) ~= "#")
    end
  end)
end

local function margrave(harm)
  local boss = spawn("base:margrave", { x = 2400, y = 516 })
  wait_for("base:boss_phase")
  damage.deal(boss, { amount = harm })
  return boss
end

local function shoot(boss, part, bullet)
  local before, gun = health(boss), bystander(boss.x - 420, part.y)
  gun:fire(bullet or "base:shot", { speed = 4000, damage = 1 })
  wait(0.15)
  gun:destroy()
  return before - health(boss)
end

test("the Margrave is hurt in its bridge, and then in its reactor while the doors are open", function()
  local boss = margrave(0)
  local bridge, reactor = boss.data.bridge, boss.data.reactor
  assert(shoot(boss, bridge) == 1 and shoot(boss, reactor) == 0 and shoot(boss, reactor, "base:beam5") == 0)
  damage.deal(boss, { amount = 150 })
  wait(3.2)
  assert(shoot(boss, bridge) == 0 and shoot(boss, reactor) == 1)
end)

test("a Moonlet in the Margrave's recess burns on behind the doors", campaign("base:margrave"), function()
  local player = world.players()[1]
  damage.protect(player.entity, 1000)
  local _, boss = wait_for("base:boss_phase")
  damage.deal(boss, { amount = 150 })
  wait(3.2)
  player.entity.y = boss.y
  moonlet.launch(assert(moonlet.of(player)))
  while boss.data.reactor.role == "weak_point" do
    wait()
  end
  local before = health(boss)
  wait(1)
  assert(boss:get("base:boss").phase == 2 and before - health(boss) > 8)
end)

test("each of the Margrave's attacks is telegraphed, and fires", function()
  local boss = margrave(150)
  wait(2.6)
  local attacks = {
    { "base:flak_mark" }, { "base:laser_warning", "base:laser" }, { "base:margrave_tube", "base:torpedo" },
  }
  for _, attack in ipairs(attacks) do
    first(attack[1])
    local warned = world.time
    if attack[2] then
      first(attack[2])
    else
      world.clear_bullets()
      seconds_until_fire()
    end
    assert(world.time - warned > 0.5, attack[1])
  end
  while boss.data.guns[1].frame == 1 do
    wait()
  end
  world.clear_bullets()
  assert(seconds_until_fire() > 0.5)
  damage.deal(boss, { amount = 180 })
  wait(0.1)
  assert(seconds_until_fire() > 1.7)
end)

test("the Margrave sheds its parts, and has the rest once after a reload", campaign("base:margrave"), function()
  damage.protect(world.players()[1].entity, 1000)
  local _, boss = wait_for("base:boss_phase")
  for _, step in ipairs{ { 150, 2 }, { 180, 0 } } do
    damage.deal(boss, { amount = step[1] })
    wait(3)
    test.reload("bosses/margrave/lance.lua")
    wait(0.1)
    assert(count("base:margrave_door") == step[2])
    assert(count("base:margrave_reactor") == 1)
    assert(count("base:margrave_flame") == 3)
  end
  kill(boss)
  assert(wait_for(boss, { timeout = 5 }))
end)
