local pilots = require("lib.pilots")

local ORDER = { "fly", "fire", "charge", "launch", "recall", "focus" }

define.wave("base:test_lessons", { run = function() wait(1000) end })
define.stage("base:test_lessons", { sections = { "base:test_lessons" } })

local function shown(player)
  return state.lessons[player.id] and ORDER[state.lessons[player.id].lesson]
end

local function hold(player, action, seconds)
  test.press(player, action)
  wait(seconds)
  test.release(player, action)
  wait(2)
end

local LATER_STAGE = { game = "base:campaign", players = 2, options = { stage = "base:test_lessons" } }

test("each lesson waits until its own player has done it", LATER_STAGE, function()
  local keen, idle = unpack(world.players())
  wait(0.3)
  for i, step in ipairs{ { "up", 0.3 }, { "base:fire", 0.1 }, { "base:fire", 1.5 }, { "base:moonlet", 0.1 } } do
    assert(shown(keen) == ORDER[i], shown(keen))
    assert(shown(idle) == "fly")
    hold(keen, unpack(step))
  end
  hold(keen, "base:focus", 1)
  assert(shown(keen) == "recall", shown(keen))
  hold(keen, "base:moonlet", 0.1)
  wait(20)
  assert(not shown(keen) and shown(idle))
end)

test("a lesson is on its own player's screen, and on no other", LATER_STAGE, function()
  local keen, idle = unpack(world.players())
  wait(0.3)
  hold(keen, "up", 0.3)
  local key = "lesson" .. keen.id
  assert(test.hud(keen)[key].text == "Tap {base:fire} to fire, or hold {base:autofire}")
  assert(test.hud(idle)[key] == nil)
  assert(test.hud(idle)["lesson" .. idle.id].text == "Fly with {steer}")
end)

test("what a player has done is not taught, and the first stage keeps the rest for later",
  { game = "base:campaign", players = 1 }, function()
    local player = world.players()[1]
    test.press(player, "base:autofire")
    hold(player, "down", 0.3)
    assert(pilots.of(player).lessons.fire and not shown(player))
    emit("base:lesson_due", "charge")
    wait(0.3)
    assert(shown(player) == "charge")
  end)

test("a lesson that a lost ship cuts short comes again", LATER_STAGE, function()
  local player = world.players()[1]
  wait(7)
  player.entity:destroy()
  wait(0.3)
  assert(not shown(player))
  wait(2)
  assert(shown(player) == "fly")
  wait(2)
  assert(shown(player) == "fire")
end)
