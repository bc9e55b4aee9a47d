local pilot = require("tests.lib.pilot")
local save = require("lib.save")

local GAME = { game = "derelict:descent", players = 1 }

local function play(decisions)
  for _ = 1, decisions do
    pilot.act()
  end
end

local function summary(run)
  local parts = { run.turn, run.seed, run.hero.x, run.hero.y, run.hero.health, run.deck.explored }
  for _, monster in ipairs(run.deck.monsters) do
    parts[#parts + 1] = table.concat({ monster.id, monster.x, monster.y, monster.health }, ",")
  end
  return table.concat(parts, " ")
end

local function rejoin(meanwhile)
  local key = world.players()[1].key
  test.leave(world.players()[1])
  wait(0.1)
  meanwhile()
  test.join(key) -- a tester's name is their key
  wait(0.5)
end

test("a run that is resumed goes on exactly as it would have", GAME, function()
  pilot.enlist("marine")
  play(5)
  local saved, before = store.get("run:" .. state.key), summary(state.run)
  play(15)
  local after = summary(state.run)
  rejoin(function() store.set("run:" .. state.key, saved) end)
  assert(summary(state.run) == before and fog.explored("crew") == saved.deck.explored)
  play(15)
  assert(summary(state.run) == after)
end)

test("a run outlasts a drop and a reload", GAME, function()
  local run = pilot.enlist("engineer")
  play(3)
  local before = summary(run)
  test.drop(world.players()[1], 1)
  wait(2)
  test.reload("lib/stage.lua", "lib/tiles.lua")
  wait(0.1)
  assert(summary(state.run) == before and fog.explored("crew") == run.deck.explored)
  play(3)
  assert(summary(state.run) ~= before)
end)

test("a run from a newer version is left as it is", GAME, function()
  wait(0.5)
  rejoin(function() store.set("run:" .. state.key, { version = save.VERSION + 1, turn = 7 }) end)
  pilot.enlist("marine")
  pilot.order("wait")
  assert(state.phase == "newer" and store.get("run:" .. state.key).turn == 7)
end)

test("a match that has lost the run takes no turn", GAME, function()
  pilot.enlist("marine")
  store.set("claim:" .. state.key, "another's")
  pilot.order("wait")
  assert(state.phase == "elsewhere" and store.get("run:" .. state.key).turn == 0)
end)

local function fill_store()
  local count = 0
  while store.set("filler" .. count, true) do
    count = count + 1
  end
end

test("a save that does not fit leaves the last one", GAME, function()
  local run = pilot.enlist("marine")
  pilot.order("wait")
  local set = store.set
  rawset(store, "set", function(key, value) return type(value) ~= "table" and set(key, value) end) -- only a claim fits
  pilot.order("wait")
  assert(run.turn == 2 and state.unsaved == "full" and store.get("run:" .. state.key).turn == 1)
  rawset(store, "set", set)
  pilot.order("wait")
  assert(state.unsaved == nil and store.get("run:" .. state.key).turn == 3)
end)

test("a run that began in a full store is saved once there is room", GAME, function()
  wait(0.5)
  rejoin(function()
    save.erase()
    fill_store()
  end)
  pilot.enlist("marine")
  assert(state.phase == "run" and state.unsaved == "full")
  store.set("filler0", nil)
  store.set("filler1", nil)
  pilot.order("wait")
  assert(state.unsaved == nil and store.get("run:" .. state.key).turn == 1)
end)
