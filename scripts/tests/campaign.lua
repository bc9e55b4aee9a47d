local damage = require("lib.damage")
local game = require("lib.game")
local pilots = require("lib.pilots")
local sections = require("lib.sections")

define.wave("base:test_quiet", {
  run = function()
    wait(1000)
  end,
})
define.wave("base:test_drone", {
  run = function()
    spawn("base:drone", { x = 1000, y = 100 })
  end,
})
define.wave("base:test_empty", {})
define.stage("base:test_first", { sections = { "base:test_empty" }, next = "base:test_second" })
define.stage("base:test_second", { sections = { "base:test_empty" } })

define.game("base:test_rush", {
  run = function()
    game.begin{ lives = 1 }
    sections.play("base:test_empty")
    sections.play("base:harbourmaster")
    game.finish("victory")
  end,
})

local function campaign(players, options)
  return { game = "base:campaign", players = players, options = options }
end

local function kill(player)
  player.entity:remove("base:protected")
  damage.deal(player.entity, { amount = 1 })
end

local function outcome_within(seconds)
  local deadline = world.time + seconds
  while game.is_on() and world.time < deadline do
    wait(0.1)
  end
  return state.game.outcome
end

test("four players get four different ships", campaign(4), function()
  local seen = {}
  for _, player in ipairs(world.players()) do
    local ship = player.entity
    assert(ship.kind == "base:ship" and not seen[ship.sprite] and not seen[ship.y] and pilots.of(player).lives == 3)
    seen[ship.sprite], seen[ship.y] = true, true
  end
end)

test("a lost ship costs a life, and the next is safe for a while", campaign(1, { section = "base:test_quiet" }),
  function()
    local player = world.players()[1]
    player.entity:get("base:weapon").level = 3
    kill(player)
    wait(1)
    assert(not player.entity and pilots.of(player).lives == 2 and #world.find{ kind = "base:power" } == 1)
    wait(1)
    assert(player.entity:get("base:weapon").level == 1 and not damage.deal(player.entity, { amount = 1 }))
    wait(3)
    assert(damage.deal(player.entity, { amount = 1 }))
  end)

test("the game is lost only when everyone is out", campaign(2, {
  section = "base:test_quiet", lives = 1, continues = 0,
}), function()
  local first, second = unpack(world.players())
  kill(first)
  assert(not outcome_within(4) and not first.entity)
  kill(second)
  assert(outcome_within(1) == "defeat")
end)

test("a continue can be declined at once", campaign(1, { section = "base:test_quiet", lives = 1 }), function()
  local player = world.players()[1]
  kill(player)
  wait(3)
  assert(test.hud(player)["continue.1"] and not state.scores_final)
  test.press(player, "base:moonlet")
  wait(3)
  assert(test.hud(player)["results.title"].text == "GAME OVER")
end)

test("an extra ship brings back a teammate", campaign(2, { section = "base:test_quiet", lives = 1 }), function()
  local first, second = unpack(world.players())
  kill(second)
  wait(2)
  spawn("base:life", { x = first.entity.x, y = first.entity.y })
  wait(0.2)
  assert(second.entity and pilots.of(second).lives == 1 and pilots.of(first).lives == 1)
end)

test("players join and leave in mid-game", campaign(1, { section = "base:test_quiet", lives = 5 }), function()
  test.join("Late")
  wait(0.1)
  local late = world.players()[2]
  local ship = late.entity
  assert(ship:get("base:protected") and pilots.of(late).lives == 5)
  pilots.award(late, 100)
  test.leave(late)
  test.join("Next")
  wait(0.1)
  assert(not ship.alive and #world.find{ kind = "base:ship" } == 2 and pilots.of(world.players()[2]).score == 0)
end)

test("a wave lasts until its enemies are gone", campaign(1, { section = "base:test_drone" }), function()
  assert(not outcome_within(2))
  assert(outcome_within(2) == "victory")
end)

test("a stage goes on from the section that was asked for", campaign(1, { section = "base:docks" }), function()
  damage.protect(world.players()[1].entity, 1000)
  assert(state.section.id == "base:docks")
  local _, id = wait_for("base:section_started")
  assert(id == "base:harbourmaster" and state.background == "base:station")
end)

test("a stage leads to its next, and each pays a bonus", campaign(1, { stage = "base:test_first" }), function()
  local _, id = wait_for("base:stage_started")
  assert(id == "base:test_second" and outcome_within(1) == "victory")
  wait(2)
  assert(pilots.of(world.players()[1]).score == 2 * 16000)
end)

test("a section can be stopped and started afresh", campaign(1, { section = "base:outer_hull" }), function()
  wait(6)
  sections.start("base:outer_hull")
  local grounds = world.find{ kind = "base:outer_hull_ground" }
  assert(#grounds == 1 and grounds[1].x == world.width and #world.find{ with = "base:enemy" } == 0)
end)

test("a mod can make a game of its own", { game = "base:test_rush", players = 2 }, function()
  local first, second = unpack(world.players())
  local _, boss = wait_for("base:boss_phase")
  damage.deal(boss, { amount = 1e6, source = first.entity })
  assert(pilots.of(first).score == 20000 and pilots.of(second).score == 20000)
  assert(outcome_within(8) == "victory")
end)

for difficulty, health in pairs{ easy = 300, normal = 400, hard = 500 } do
  test("stage one's boss is tougher on " .. difficulty, campaign(1, {
    difficulty = difficulty, section = "base:harbourmaster",
  }), function()
    local _, boss = wait_for("base:boss_phase")
    assert(boss:get("base:health").max == health)
  end)
end

for number = 1, 6 do
  local stage = "base:stage" .. number
  test(stage .. " ends though nobody shoots", campaign(1, { stage = stage, difficulty = "hard" }), function()
    damage.protect(world.players()[1].entity, 1000)
    while not state.cleared do
      assert(world.time < 480, "it has stalled in " .. state.section.id)
      wait(1)
    end
    assert(lookup.stage(stage).next == (number < 6 and "base:stage" .. number + 1 or nil))
  end)
end

test("with loop, a section comes again", campaign(1, { section = "base:test_empty", loop = true }), function()
  for _ = 1, 3 do
    local _, id = wait_for("base:section_started")
    assert(id == "base:test_empty" and game.is_on())
  end
end)
