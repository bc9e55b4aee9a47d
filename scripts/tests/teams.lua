local damage = require("lib.damage")
local game = require("lib.game")
local pilots = require("lib.pilots")

define.wave("base:test_calm", {
  run = function()
    wait(1000)
  end,
})

local function campaign(players, options)
  options.section = options.section or "base:test_calm"
  return { game = "base:campaign", players = players, options = options }
end

local function kill(player)
  player.entity:remove("base:protected")
  damage.deal(player.entity, { amount = 1 })
end

test("a teammate revives a fallen player by their lifepod", campaign(2, { lives = 1 }), function()
  local first, second = unpack(world.players())
  kill(second)
  wait(9)
  local pod = world.find{ kind = "base:lifepod" }[1]
  assert(pod and not second.entity)
  first.entity.x, first.entity.y = pod.x, pod.y
  wait(0.3)
  assert(second.entity and pilots.of(second).lives == 1)
end)

for _, friendly_fire in ipairs{ false, true } do
  test("friendly fire is " .. tostring(friendly_fire), campaign(2, { friendly_fire = friendly_fire }), function()
    local first, second = unpack(world.players())
    local target = second.entity
    target.x, target.y = 800, first.entity.y
    first.entity:fire("base:shot", { speed = 1500 })
    wait(1)
    assert(first.entity and target.alive ~= friendly_fire)
  end)
end

test("large enemies are tougher for a team, and small ones are not", campaign(3, {}), function()
  assert(math.abs(spawn("base:bulwark", { x = 1800, y = 500 }):get("base:health").max - 70 * 2.4) < 1e-9)
  assert(spawn("base:drone", { x = 1800, y = 500 }):get("base:health").max == 1)
end)

test("a continue goes on from the last checkpoint", campaign(1, {
  section = "base:minefield", lives = 1, continues = 1,
}), function()
  local player = world.players()[1]
  damage.protect(player.entity, 1000)
  wait_for("base:section_started")
  pilots.award(player, 500)
  kill(player)
  wait(3)
  test.press(player, "base:fire")
  local _, id = wait_for("base:section_started")
  assert(id == "base:minefield" and player.entity and pilots.of(player).score == 0 and pilots.of(player).lives == 1)
  kill(player)
  wait(0.2)
  assert(state.game.outcome == "defeat")
end)

test("a continue that nobody takes loses the game", campaign(1, { lives = 1 }), function()
  kill(world.players()[1])
  wait(9)
  assert(game.is_on())
  wait(3)
  assert(state.game.outcome == "defeat")
end)

test("a chain raises the score of quick kills, and a pause ends it", campaign(1, {}), function()
  local player = world.players()[1]
  local function worth()
    local before = pilots.of(player).score
    damage.deal(spawn("base:drone", { x = 1500, y = 500 }), { amount = 1, source = player.entity })
    wait(1)
    return pilots.of(player).score - before
  end
  for kills = 0, 11 do
    assert(worth() == 100 * (1 + math.floor(kills / 5)))
  end
  wait(1)
  assert(worth() == 100 and pilots.of(player).best_chain == 12)
end)

test("the endless game grows harder, and brings a boss", {
  game = "base:endless", players = 1, options = { lives = 9999 },
}, function()
  local function most_in_a_wave()
    local wave, seen, count = state.endless, {}, 0
    while state.endless == wave do
      for _, enemy in ipairs(world.find{ with = "base:enemy" }) do
        count = count + (seen[enemy] and 0 or (lookup.enemy(enemy.kind) or {}).threat or 0)
        seen[enemy] = true
      end
      wait(0.5)
    end
    return count
  end
  local first = most_in_a_wave()
  while state.endless < 7 do
    wait(0.1)
  end
  assert(most_in_a_wave() > 1.5 * first)
  assert(wait_for("base:boss_phase", { timeout = 20 }) and state.endless == 8)
end)

test("a player who drops leaves no ship, and returns with all that they had", campaign(2, { lives = 5 }), function()
  local player = world.players()[2]
  for _, pickup in ipairs{ "base:power", "base:missile", "base:crystal_bounce", "base:crystal_bounce" } do
    spawn(pickup, { x = player.entity.x, y = player.entity.y })
  end
  wait(0.2)
  pilots.of(player).lives = 4
  test.drop(player, 2)
  wait(1)
  assert(#world.find{ team = "player" } == 1 and #world.players() == 1)
  wait(1.2)
  local pilot, ship = pilots.of(player), player.entity
  assert(pilot.lives == 4)
  assert(pilot.score == 800)
  assert(world.score == 800)
  assert(pilot.moonlet:get("base:moonlet").level == 2)
  assert(ship:get("base:weapon").level == 2 and ship:get("base:missile_rack").count == 1)
end)

test("commands skip a section and give ships", campaign(1, { section = "base:rockfall" }), function()
  test.command("base:lives", 7)
  test.command("base:skip")
  wait(0.1)
  assert(state.section.id == "base:minefield" and pilots.of(world.players()[1]).lives == 7)
end)

test("a long title is drawn smaller, so that it fits", function()
  local banner = require("lib.banner")
  assert(banner.scale_to_fit("GAME OVER", 1200) == 6 and banner.scale_to_fit("MISSION COMPLETE", 1200) == 5)
end)
