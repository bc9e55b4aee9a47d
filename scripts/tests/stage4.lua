local damage = require("lib.damage")
local ice = require("stages.stage4.ice")
local watch = require("tests.lib.watch")

local bullets, count, time_until = watch.bullets, watch.count, watch.time_until

local ROW_Y = 504 -- the middle of a row of ice

ice.define_sheet("base:test_blank_ice", ice.blank(42))

local function blocks(sheet)
  local found = 0
  for x = sheet.x + ice.CELL / 2, world.width + 96, ice.CELL do
    for y = ice.CELL / 2, ice.ROWS * ice.CELL, ice.CELL do
      found = found + ((sheet:tile(x, y) or ".") ~= "." and 1 or 0)
    end
  end
  return found
end

-- Ten columns by five rows, in front of a ship.
local function slab()
  local sheet = spawn("base:test_blank_ice")
  for column = 0, 9 do
    for row = -2, 2 do
      ice.grow(sheet, 984 + column * ice.CELL, ROW_Y + row * ice.CELL)
    end
  end
  return sheet, spawn("base:ship", { x = 600, y = ROW_Y })
end

local function shoot(ship, bullet)
  ship:fire(bullet, { speed = 1900 })
  wait(0.5)
end

test("ice: a shot cracks it, and a second opens a way two blocks high", function()
  local sheet, ship = slab()
  shoot(ship, "base:shot")
  assert(sheet:tile(984, ROW_Y) == "+" and blocks(sheet) == 50)
  shoot(ship, "base:shot")
  assert(sheet:tile(984, ROW_Y) == "." and blocks(sheet) == 48)
end)

test("ice: a full beam digs a long tunnel, and enemy fire digs none", function()
  local sheet, ship = slab()
  spawn("base:drone", { x = 1800, y = ROW_Y }):fire("base:orb", { angle = 180, speed = 1900, damage = 9 })
  wait(0.5)
  assert(blocks(sheet) == 50)
  shoot(ship, "base:beam5")
  assert(blocks(sheet) == 50 - 3 * 8)
end)

test("ice: a Moonlet bores through it", function()
  local sheet = slab()
  spawn("base:moonlet", { x = 900, y = ROW_Y })
  sheet:move{ vx = -200 }
  wait(3)
  assert(blocks(sheet) == 20)
end)

test("ice: steady plain fire gets a ship through a wall at the stage's speed", function()
  local sheet, ship = slab()
  sheet:move{ vx = -192 }
  for _ = 1, 40 do
    ship:fire("base:shot", { speed = 1900 })
    wait(0.12)
  end
  assert(ship.alive and sheet:tile(ship.x, ship.y) == ".")
end)

test("ice: none grows on top of a ship", function()
  local sheet = spawn("base:test_blank_ice")
  spawn("base:ship", { x = 600, y = ROW_Y })
  ice.grow(sheet, 700, ROW_Y)
  assert(blocks(sheet) == 0)
end)

test("ice: a weaver lays a trail until it is killed", function()
  local sheet, weaver = spawn("base:test_blank_ice"), spawn("base:ice_weaver", { x = 1900, y = 300 })
  wait(1.5)
  damage.deal(weaver, { amount = 5 })
  local laid = blocks(sheet)
  wait(1)
  assert(laid >= 10 and blocks(sheet) == laid)
end)

test("ice: a weaver that crosses the field hangs a wall with a door", function()
  local sheet = spawn("base:test_blank_ice")
  spawn("base:ice_weaver", { x = 1500, y = -100, data = { heading = 1 } })
  wait(3.5)
  assert(blocks(sheet) >= 17 and blocks(sheet) <= 20, blocks(sheet))
end)

test("ice: a flurry loops as it comes", function()
  local flurry = spawn("base:flurry", { x = 1800, y = 500 })
  wait(0.35)
  assert(flurry.y > 560)
  wait(0.7)
  assert(flurry.y < 440 and flurry.x < 1600)
end)

test("ice: a geode splits, shot or not, and its halves warn and fire", function()
  damage.deal(spawn("base:geode", { x = 1500, y = 500 }), { amount = 4 })
  assert(count("base:geode_half") == 2)
  assert(time_until(function() return bullets() > 0 end, 2) > 0.5)
  assert(wait_for(spawn("base:geode", { x = 1900, y = 500 }), { timeout = 4 }) and count("base:geode_half") == 4)
end)

test("ice: a prism gives back a needle for each shot, but not a beam", function()
  local prism, ship = spawn("base:prism", { x = 1200, y = 500 }), spawn("base:ship", { x = 700, y = 520 })
  wait(0.6)
  ship:fire("base:shot", { speed = 1900, count = 2 })
  assert(time_until(function() return bullets() > 0 end, 1.2) > 0.5 and bullets() == 5)
  shoot(ship, "base:beam5")
  assert(not prism.alive)
end)

test("ice: an icicle waits for a ship, shows its line, and drops", function()
  local icicle = spawn("base:icicle", { x = 1200, y = 100 })
  icicle.flip_y = true
  wait(2)
  assert(count("base:sight_line") == 0)
  local ship = spawn("base:ship", { x = 1200, y = 600 })
  wait(0.6)
  assert(count("base:sight_line") == 1 and icicle.y == 100)
  assert(wait_for(ship, { timeout = 1.5 }))
end)

test("ice: a shepherd's orbits nest, and its bergs fly off when it dies", function()
  local shepherd = spawn("base:shepherd", { x = 1500, y = 500, data = { system = "nested" } })
  wait(1)
  local moon = world.find{ kind = "base:hail" }[1]
  assert(moon.parent.parent == shepherd)
  assert(math.abs((moon.x - moon.parent.x) ^ 2 + (moon.y - moon.parent.y) ^ 2 - 96 ^ 2) < 50)
  damage.deal(shepherd, { amount = 100 })
  assert(count("base:hail") == 0 and count("base:berg") == 3)
  assert(wait_for(world.find{ kind = "base:berg" }, { timeout = 10 }))
end)

test("ice: a stray berg cannot be shot, and passes with its moons", function()
  local berg = spawn("base:stray_berg", { x = 1500, y = ROW_Y })
  shoot(spawn("base:ship", { x = 900, y = ROW_Y }), "base:beam5")
  assert(berg.alive and count("base:hail") == 3)
  assert(wait_for(berg, { timeout = 6 }) and count("base:hail") == 0)
end)

test("ice: a shepherd and the orrery fire, and leave if nobody shoots", function()
  for _, id in ipairs{ "base:shepherd", "base:orrery" } do
    world.clear_bullets()
    local enemy = spawn(id, { x = 2000, y = 500 })
    time_until(function() return bullets() > 0 end, 5)
    assert(wait_for(enemy, { timeout = 20 }) and #world.find() == 0, id)
  end
end)

local function glazier()
  local boss = spawn("base:glazier", { x = 2400, y = 516 })
  wait_for("base:boss_phase")
  return boss, boss:get("base:health")
end

-- A Glazier with no phase running, so that it keeps still, and one attack can be watched alone.
local function idle_glazier()
  local boss = spawn("base:test_idle_glazier", { x = 1480, y = 516 })
  wait(2.5)
  return boss, boss:get("base:health")
end

define.boss("base:test_idle_glazier", {
  armoured = true, hitbox = { circle = 80 }, run = require("bosses.glazier.body").assemble,
})

test("the Glazier's shell guards its heart, breaks, and grows back", function()
  local boss, health = idle_glazier()
  local ship = spawn("base:ship", { x = 900, y = boss.y })
  shoot(ship, "base:shot")
  assert(health.current == health.max)
  shoot(ship, "base:beam5")
  assert(health.current == health.max - 24)
  shoot(ship, "base:shot")
  assert(health.current == health.max - 25)
  wait(5)
  shoot(ship, "base:shot")
  assert(health.current == health.max - 25)
end)

test("the Glazier's shell does not grow where a Moonlet is", function()
  local boss = idle_glazier()
  local scale = boss.data.shell.data.scales[3]
  damage.deal(scale, { amount = 10 })
  spawn("base:moonlet", { x = scale.x, y = scale.y })
  wait(8)
  assert(not scale.hitbox)
end)

for name, lands in pairs{
  shards = function()
    return #world.find{ kind = "base:glazier_shard", near = { x = 300, y = 516, radius = 500 } } > 0
  end,
  spectrum = function() return bullets() > 0 end,
  blizzard = function() return bullets() > 0 end,
  pane = function() return count("base:glazier_pane") > 0 end,
} do
  local attack = require("bosses.glazier." .. name)
  test("the Glazier's attack " .. name .. " warns, and kills a ship that stays put", function()
    local boss = idle_glazier()
    local ships = {}
    for y = 60, 1000, 40 do
      ships[#ships + 1] = spawn("base:ship", { x = 300, y = y })
    end
    boss:task(attack, boss)
    assert(time_until(lands, 4) > 0.5)
    time_until(function() return count("base:ship") < #ships end, 6)
  end)
end

test("the Glazier sheds its legs and crown, and leaves nothing behind", function()
  local boss, health = glazier()
  damage.deal(boss, { amount = health.max * 0.4 })
  wait(4)
  assert(boss:get("base:boss").phase == 2 and count("base:glazier_hindleg") == 0 and count("base:glazier_crown") == 1)
  damage.deal(boss, { amount = health.max * 0.3 })
  wait(4)
  assert(boss:get("base:boss").phase == 3 and count("base:glazier_midleg") + count("base:glazier_crown") == 0)
  damage.deal(boss, { amount = health.max })
  wait_for(boss)
  assert(#world.find() == 0 and bullets() == 0)
end)

test("the Glazier rebuilds only the parts that it still had, after a reload", function()
  local boss, health = glazier()
  damage.deal(boss, { amount = health.max * 0.7 })
  wait(4)
  for _ = 1, 2 do
    test.reload("bosses/glazier/body.lua")
    wait(2)
    assert(count("base:glazier_heart") == 1)
    assert(count("base:glazier_foreleg") == 2)
    assert(count("base:glazier_scale") == 20)
    assert(count("base:glazier_crown") + count("base:glazier_midleg") == 0)
  end
end)

test("the Glazier cannot stall", function()
  assert(wait_for((glazier()), { timeout = 150 }))
end)
