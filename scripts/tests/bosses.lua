local damage = require("lib.damage")

define.enemy("base:test_minion", {})
define.boss("base:test_boss", {
  health = 100,
  phases = {
    {
      health = 20,
      run = function(self)
        spawn("base:test_minion", { x = 900, y = 100 })
        while true do
          self:fire("base:orb", { speed = 1 })
          wait(0.1)
        end
      end,
    },
    { time_limit = 2 },
    {},
  },
})

local function phase(boss)
  return boss:get("base:boss").phase
end

local function health(boss)
  return boss:get("base:health").current
end

local function harbourmaster()
  local boss = spawn("base:harbourmaster", { x = 2400, y = 516 })
  wait_for("base:boss_phase")
  return boss
end

test("a phase ends at its share of the health, and takes its attacks with it", function()
  local boss = spawn("base:test_boss", { x = 1500, y = 500 })
  damage.deal(boss, { amount = 19 })
  wait(0.5)
  assert(phase(boss) == 1 and world.count_bullets() > 0)
  damage.deal(boss, { amount = 1 })
  wait(0.5)
  assert(phase(boss) == 2 and world.count_bullets() == 0 and #world.find{ kind = "base:test_minion" } == 0)
end)

test("a phase is given up at its time limit", function()
  local boss = spawn("base:test_boss", { x = 1500, y = 500 })
  damage.deal(boss, { amount = 20 })
  wait(2.2)
  assert(phase(boss) == 3 and math.abs(health(boss) - 40) < 0.01)
end)

test("a dead boss burns for a while, and harms nobody", function()
  local boss, kills = spawn("base:test_boss", { x = 1500, y = 500 }), 0
  on("base:killed", function()
    kills = kills + 1
  end)
  damage.deal(boss, { amount = 1000 })
  wait(0.1)
  local ship = spawn("base:ship", { x = 1500, y = 500 })
  damage.deal(boss, { amount = 1000 })
  wait(2)
  assert(boss.alive and ship.alive and kills == 1)
  assert(wait_for(boss, { timeout = 3 }))
end)

test("a boss's task resumes at its phase and health when it is started again", function()
  local boss = spawn("base:test_boss", { x = 1500, y = 500 })
  damage.deal(boss, { amount = 70 })
  wait(0.1)
  boss:task(lookup.entity("base:test_boss").run, boss)
  wait(0.1)
  assert(phase(boss) == 3 and health(boss) == 30 and world.count_bullets() == 0)
end)

test("a boss is tougher for a team", { players = 4 }, function()
  assert(math.abs(health(spawn("base:test_boss")) - 310) < 0.01)
end)

test("only the Harbourmaster's open eye can be hurt", function()
  local boss = harbourmaster()
  local gun, eye = spawn("base:ship"), boss.data.eye
  damage.protect(gun, 100)
  local function shoot(offset)
    local before = health(boss)
    gun.x, gun.y = boss.x - 300, boss.y + offset
    gun:fire("base:shot", { speed = 4000 })
    wait(0.1)
    return before - health(boss)
  end
  wait(0.5)
  assert(shoot(0) == 1 and shoot(140) == 0 and shoot(-220) == 0)
  while eye:get("base:weak_point").open do
    wait()
  end
  assert(shoot(0) == 0)
end)

test("the Harbourmaster's claw and beam kill a ship that stays put, after a warning", function()
  local boss = harbourmaster()
  damage.deal(boss, { amount = 110 })
  for _, attack in ipairs{ { "base:sight_line", "base:harbourmaster_grip" }, { "base:laser_warning", "base:laser" } } do
    local ship = spawn("base:ship", { x = 600, y = 516 })
    while #world.find{ kind = attack[1] } == 0 do
      wait()
    end
    local warned = world.time
    local _, killed, blow = wait_for("base:killed", { timeout = 3 })
    assert(killed == ship and blow.source.kind == attack[2] and world.time - warned > 0.5, attack[2])
    wait(3)
  end
end)

test("the Harbourmaster sheds its arms, and leaves nothing behind", function()
  local boss = harbourmaster()
  damage.deal(boss, { amount = 240 })
  wait(4)
  assert(phase(boss) == 3 and boss.sprite == "base:boss1_hull_broken")
  assert(#world.find{ kind = "base:harbourmaster_claw" } == 0 and boss.data.eye:get("base:weak_point").open)
  wait(15)
  damage.deal(boss, { amount = 160 })
  wait_for(boss)
  assert(#world.find() == 0 and world.count_bullets() == 0)
end)
