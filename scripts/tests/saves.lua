local damage = require("lib.damage")
local gear = require("lib.gear")
local moonlet = require("lib.moonlet")
local pilots = require("lib.pilots")

define.wave("base:test_saves_pause", { run = function() wait(1) end })
define.wave("base:test_saves_rest", { run = function() wait(1000) end })
define.wave("base:test_saves_end", {})
define.stage("base:test_saves", {
  caption = "STAGE 9", title = "Far Side",
  sections = { "base:test_saves_pause", "base:test_saves_rest" }, checkpoints = { "base:test_saves_rest" },
})
define.stage("base:test_saves_short", { sections = { "base:test_saves_end" } })

local function from(save, players)
  save.caption, save.score, save.continues = "Somewhere", save.score or 0, save.continues or 2
  save.pilots = save.pilots or {}
  return { game = "base:campaign", players = players or 1, saved = save }
end

test("a checkpoint saves the place, the score and the ship, and a loss costs the save too",
  { game = "base:campaign", players = 1, options = { stage = "base:test_saves" } }, function()
    local player = world.players()[1]
    pilots.award(player, 700)
    wait(0.5)
    assert(not test.last_save())
    wait(1)
    local save, caption = test.last_save()
    assert(caption == "Stage 9, Far Side" and save.section == "base:test_saves_rest" and save.score == 700)
    assert(save.pilots[1].gear.level == 2 and save.pilots[1].gear.moonlet == 1 and save.pilots[1].lives == 3)
    pilots.award(player, 5)
    damage.deal(player.entity, { amount = 1 })
    wait(0.5)
    save = test.last_save()
    assert(save.score == 700 and save.pilots[1].lives == 2 and not save.pilots[1].gear.level)
  end)

test("a save brings all that back, and what its mods have lost is replaced", from({
  stage = "base:test_saves", section = "base:test_saves_rest", score = 900, continues = 1,
  pilots = { { key = "another", score = 400, lives = 2, gear = {
    weapon = "gone:gun", level = 3, engine = 2, missiles = 1, laser = "gone:laser", moonlet = 2,
  } } },
}, 2), function()
  local first, second = unpack(world.players())
  local has = gear.of(first)
  assert(state.section.id == "base:test_saves_rest" and world.score == 900 and state.game.continues == 1)
  assert(pilots.of(first).score == 400 and pilots.of(first).lives == 2 and pilots.of(second).lives == 3)
  assert(has.weapon == "base:blaster" and has.level == 3 and has.engine == 2 and has.missiles == 1)
  assert(has.laser == "base:straight" and has.moonlet == 2 and not moonlet.of(second))
end)

test("a friend who comes late has their record, which the save has kept for them", from{
  stage = "base:test_saves", section = "base:test_saves_rest",
  pilots = {
    { key = "one", score = 1, lives = 3, gear = {} },
    { key = "two", score = 2, lives = 1, gear = { weapon = "base:blaster", level = 3 } },
  },
}, function()
  assert(#test.last_save().pilots == 2 and test.last_save().pilots[2].key == "two")
  test.join("Late")
  test.join("Stranger")
  wait(0.1)
  local _, late, stranger = unpack(world.players())
  assert(pilots.of(late).score == 2 and pilots.of(late).lives == 1 and gear.of(late).level == 3)
  assert(pilots.of(stranger).score == 0 and pilots.of(stranger).lives == 3)
end)

test("a save whose section has gone starts its stage", from{ stage = "base:test_saves", section = "gone" }, function()
  assert(state.section.id == "base:test_saves_pause")
end)

test("a save whose stage has gone starts the first", from{ stage = "gone:stage", section = "gone:wave" }, function()
  assert(state.section.id == "base:first_contact")
end)

test("a save with no ship left costs a continue and the score",
  from{ stage = "base:test_saves", score = 900, pilots = { { key = "", lives = 0, gear = {} } } }, function()
    assert(world.score == 0 and state.game.continues == 1 and pilots.of(world.players()[1]).lives == 3)
  end)

test("winning removes the save", from{ stage = "base:test_saves_short" }, function()
  wait(1)
  assert(state.game.outcome == "victory" and not test.last_save())
end)
