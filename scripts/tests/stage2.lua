local cave = require("stages.stage2.cave")
local damage = require("lib.damage")

cave.define("base:test_hill", {
  ceiling  = "1222222222223333333210",
  hanging  = "                C",
  standing = "                C",
  floor    = "1222223444432222222210",
})

cave.define("base:test_narrows", {
  ceiling  = "12345666666666666543210",
  hanging  = "",
  standing = "        V",
  floor    = "12345677777777776543210",
})

local function all(kind)
  return world.find{ kind = kind }
end

local function bystander(x, y)
  local ship = spawn("base:ship", { x = x, y = y })
  ship:add("base:protected").seconds = 1000 -- unlike damage.protect, this leaves it solid, so that it is hunted
  return ship
end

-- Returns the seconds until something is so.
local function until_true(seconds, condition)
  local start = world.time
  while not condition() do
    assert(world.time - start < seconds, "it did not happen in time")
    wait()
  end
  return world.time - start
end

local function until_spawned(kind, seconds)
  until_true(seconds, function() return all(kind)[1] end)
  return all(kind)[1]
end

local function firing()
  return world.count_bullets{ team = "enemy" } > 0
end

local function health(entity)
  return entity:get("base:health").current
end

-- Returns the damage that one shot from the left does to a victim.
local function shoot(at, victim, range)
  local gun, before = spawn("base:ship", { x = at.x - range, y = at.y }), health(victim)
  damage.protect(gun, 1)
  gun:fire("base:shot", { speed = 4000 })
  wait(0.15)
  gun:destroy()
  return before - health(victim)
end

local function coilmother()
  local boss = spawn("base:coilmother", { x = 2220, y = 516 })
  wait_for("base:boss_phase")
  return boss
end

local function reach_phase(boss, number)
  local phases = lookup.boss("base:coilmother").phases
  for i = boss:get("base:boss").phase, number - 1 do
    damage.deal(boss, { amount = phases[i].health + 0.01 })
    wait(0.1)
  end
  assert(boss:get("base:boss").phase == number)
end

local function is_open(part)
  return part:get("base:weak_point").open
end

test("stage 2: crawlers keep to the floor and the ceiling, over a hill, and sting", function()
  local ground = spawn("base:test_hill", { x = 1150 })
  bystander(100, 500)
  local crawler = until_spawned("base:crawler", 1)
  local hanging = crawler.flip_y and crawler or all("base:crawler")[2]
  local standing = crawler.flip_y and all("base:crawler")[2] or crawler
  local highest, stung = standing.y, false
  until_true(20, function()
    highest, stung = math.min(highest, standing.y), stung or firing()
    assert(not world.raycast(standing.x, standing.y, hanging.x, hanging.y), "one is inside a wall")
    return standing.x - ground.x < 4 * 48
  end)
  assert(stung and math.abs(highest - (18 * 48 - 42)) < 4 and math.abs(standing.y - (20 * 48 - 42)) < 4)
  assert(math.abs(hanging.y - (2 * 48 + 42)) < 4)
end)

test("stage 2: a polyp swells, and then lobs spores that fall back", function()
  bystander(300, 500)
  local polyp = spawn("base:polyp", { x = 1400, y = 900 })
  until_true(3, function() return polyp.frame == 3 end)
  assert(until_true(1, function() return all("base:spore")[1] end) >= 0.5)
  local spore = all("base:spore")[1]
  assert(spore.vx < 0 and spore.vy < 0)
  wait(2)
  assert(spore.vy > 0)
end)

test("stage 2: an egg hatches when it is passed, and lets out only one when it is shot", function()
  local ship = bystander(200, 300)
  local egg, other = spawn("base:egg", { x = 1200, y = 900 }), spawn("base:egg", { x = 1800, y = 900 })
  damage.deal(other, { amount = 10 })
  wait(1)
  assert(egg.alive and #all("base:gnat") == 1)
  ship.x = 900
  assert(until_true(2, function() return not egg.alive end) >= 0.5 and #all("base:gnat") >= 4)
end)

test("stage 2: a gnat pursues a ship, and then gives up", function()
  bystander(200, 900)
  local gnat = spawn("base:gnat", { x = 1900, y = 200 })
  wait(2)
  assert(gnat.y > 300)
  assert(wait_for(gnat, { timeout = 10 }))
end)

test("stage 2: a tendril sweeps to both sides, and is hurt at its tip", function()
  local root = spawn("base:tendril", { x = 1000, y = 900 })
  local tip = until_spawned("base:tendril_tip", 1)
  until_true(4, function() return tip.x > 1150 end)
  until_true(4, function() return tip.x < 850 end)
  assert(tip.y < root.y and shoot(tip, root, 100) == 1)
  damage.deal(root, { amount = 100 })
  assert(not tip.alive and #all("base:tendril_bead") == 0)
end)

test("stage 2: a valve warns, shuts its passage and opens it, until its eye is killed", function()
  spawn("base:test_narrows", { x = 1500 })
  until_spawned("base:valve_lip", 1)
  local lower, upper = unpack(all("base:valve_lip"))
  local function gap()
    return lower.y - upper.y - lower.hitbox.box[2]
  end
  assert(gap() > 300)
  until_true(4, function() return lower.frame == 2 end)
  assert(until_true(2, function() return gap() < 300 end) >= 0.5)
  until_true(1, function() return gap() <= 0 end)
  until_true(2, function() return gap() > 300 end)
  damage.deal(all("base:valve")[1], { amount = 100 })
  assert(not lower.alive and not upper.alive)
end)

test("stage 2: a medusa climbs above a ship, and rains on it", function()
  bystander(300, 700)
  local medusa = spawn("base:medusa", { x = 1900, y = 750 })
  until_true(10, firing)
  assert(medusa.y < 600)
end)

test("stage 2: a wyrm's body follows its head, can be shot apart, and dies with it", function()
  local head = spawn("base:wyrm", { x = 2000, y = 516 })
  local third = head.data.body[3]
  wait(2)
  local x, y = head.x, head.y
  wait(3 * 8 / 60)
  assert(math.abs(third.flesh.x - x) < 10 and math.abs(third.flesh.y - y) < 10)
  damage.deal(third.flesh, { amount = 5 })
  assert(not third.flesh.alive and third.bone.alive and not third.bone.hitbox and head.alive)
  damage.deal(head, { amount = 100 })
  wait(1.5)
  assert(#world.find() == 0)
end)

test("stage 2: a wyrm that is left alone leaves, by every path", function()
  for path, y in pairs{ slalom = 516, knot = 516, arch = 1146, spiral = 1146 } do
    spawn("base:wyrm", { x = y == 516 and 2000 or 1500, y = y, data = { path = "base:wyrm_" .. path } })
  end
  until_true(25, function() return #world.find() == 0 end)
end)

test("stage 2: the Coilmother is hurt only in her open throat and her open heart", function()
  local boss = coilmother()
  local throat, heart = boss.data.throat, boss.data.heart
  assert(not is_open(throat) and shoot(throat, boss, 300) == 0 and shoot(heart, boss, 110) == 0)
  until_true(3, function() return is_open(throat) end)
  assert(shoot(throat, boss, 300) == 1)
  until_true(20, function() return is_open(heart) end)
  assert(shoot(heart, boss, 400) == 1 and shoot({ x = boss.x, y = boss.y + 300 }, boss, 250) == 0)
end)

test("stage 2: the Coilmother warns of her venom, her bite and her brood", function()
  local boss = coilmother()
  until_true(3, function() return is_open(boss.data.throat) end)
  assert(until_true(2, firing) >= 0.5)

  until_true(10, function() return not is_open(boss.data.throat) end)
  world.clear_bullets()
  local ship = spawn("base:ship", { x = 500, y = 600 })
  task(function()
    while ship.alive do
      world.clear_bullets()
      wait()
    end
  end)
  until_true(10, function() return all("base:sight_line")[1] end)
  local start = world.time
  local _, killed, blow = wait_for("base:killed", { timeout = 3 })
  assert(killed == ship and blow.source.kind == "base:coilmother_snout" and world.time - start >= 0.5)

  until_spawned("base:spore", 1)

  until_true(8, function() return is_open(boss.data.heart) end)
  assert(until_true(2, function() return all("base:gnat")[1] end) >= 0.5)
end)

test("stage 2: the Coilmother marks her course, and then threads it", function()
  local boss = coilmother()
  reach_phase(boss, 2)
  until_spawned("base:coilmother_mark", 3)
  local marks = all("base:coilmother_mark")
  local mark = marks[math.floor(#marks / 2)]
  local near = { x = mark.x, y = mark.y, radius = 30 }
  assert(is_open(boss.data.heart))
  assert(until_true(6, function() return world.nearest{ kind = "base:coilmother_head", near = near } end) >= 0.5)
  until_true(10, function() return #all("base:coilmother_head") == 1 end)
end)

test("stage 2: the Coilmother sheds her mask and ribs, and leaves nothing behind", function()
  local boss = coilmother()
  reach_phase(boss, 3)
  wait(2)
  assert(boss.data.head.frame > 4 and not boss.data.ribs.alive and is_open(boss.data.heart))
  assert(until_true(5, firing) >= 0.5)
  wait(12)
  damage.deal(boss, { amount = 1000 })
  wait_for(boss)
  assert(#world.find() == 0 and world.count_bullets() == 0)
end)

test("stage 2: the Coilmother has her parts once after a reload", function()
  local boss = coilmother()
  reach_phase(boss, 3)
  wait(3)
  local joints = #all("base:coilmother_joint")
  test.reload("bosses/coilmother/bite.lua")
  wait(3)
  assert(#all("base:coilmother_joint") == joints and #all("base:coilmother_ribs") == 0)
  assert(#all("base:coilmother_head") == 1 and boss.data.head.frame > 4 and is_open(boss.data.heart))
end)

test("stage 2 comes to its end though nobody shoots", {
  game = "base:campaign", players = 1, options = { stage = "base:stage2" }, timeout = 330,
}, function()
  damage.protect(world.players()[1].entity, 1000)
  repeat
    local _, id = wait_for("base:section_ended")
  until id == "base:coilmother"
end)
