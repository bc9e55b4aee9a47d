local catalogue = require("lib.catalogue")
local deck = require("lib.deck")
local grid = require("lib.grid")
local pilot = require("tests.lib.pilot")
local stage = require("lib.stage")

local GAME = { game = "derelict:descent", players = 1 }

-- A room with the hero at 4, 3, and beyond a door, a corridor.
local function arena(class, monsters)
  local run = pilot.enlist(class)
  local rows = { "", " ##########", " #........########", " #........+,,,,,,#", " #........########", " ##########" }
  for y = 1, grid.ROWS do
    run.deck.map[y] = (rows[y] or "") .. (" "):rep(grid.COLUMNS - #(rows[y] or ""))
  end
  run.deck.rooms = { { x = 4, y = 3, left = 2, right = 9, top = 2, bottom = 4, lit = true } }
  run.deck.monsters, run.deck.items, run.deck.explored, run.deck.lift = {}, {}, nil, { x = 4, y = 2 }
  run.hero.x, run.hero.y = 4, 3
  for kind, x in pairs(monsters or {}) do
    deck.add_monster(run, kind, { x = x, y = 3 })
  end
  stage.build(run)
  pilot.order("target")
  return run, run.deck.monsters[1]
end

local function pass(count)
  for _ = 1, count do
    pilot.order("wait")
  end
end

test("panels, targets, walls and bad values cost no turn", GAME, function()
  local run = arena("marine")
  for _, name in ipairs{ "pack", "map", "log", "help", "target", "fire", "use", "aim", "enlist" } do
    pilot.order(name)
    pilot.order(name, { value = "medic" })
  end
  pilot.order("use", { value = "medkit" })
  pilot.order("aim", { value = "1e99" })
  pilot.order("point", { x = 1e6, y = 1e6 })
  wait(1)
  assert(state.run == run and run.turn == 0)
  pilot.tap("down")
  pilot.tap("down")
  assert(run.turn == 1 and run.hero.y == 4)
end)

test("the lift needs the keycard", GAME, function()
  local run = arena("marine")
  pilot.tap("up")
  pass(1)
  assert(run.depth == 1)
  run.hero.pack.keycard = 1
  pass(1)
  assert(run.depth == 2 and not run.hero.pack.keycard)
end)

test("a shot is heard through a door, which a husk opens and a hound cannot", GAME, function()
  local run = arena("marine", { mite = 6, husk = 11 })
  local hound = deck.add_monster(run, "hound", { x = 16, y = 3 })
  stage.add(hound)
  pilot.order("fire")
  pass(6)
  assert(grid.get(run.deck.map, 10, 3) == "/")
  grid.set(run.deck.map, 10, 3, "+")
  run.deck.monsters, hound.x, hound.goal = { hound }, 12, { x = 4, y = 3 }
  stage.build(run)
  pass(6)
  assert(hound.x > 10)
end)

test("in the dark, a monster sees the hero first", GAME, function()
  local run, husk = arena("marine", { husk = 9 })
  run.deck.rooms[1].lit = false
  pass(1)
  assert(husk.goal and not fog.sees("crew", grid.centre(husk)))
end)

test("the tracker marks what is out of sight, until it runs down", GAME, function()
  local run, husk = arena("engineer", { husk = 14 })
  assert(#world.find{ kind = "derelict:echo" } == 0)
  pilot.order("use", { value = "tracker" })
  assert(grid.steps(grid.cell(world.find{ kind = "derelict:echo" }[1]), husk) == 0)
  pass(run.hero.tracking)
  assert(#world.find{ kind = "derelict:echo" } == 0)
end)

test("a bloater can be stepped away from", GAME, function()
  local run, bloater = arena("marine", { bloater = 6 })
  while not bloater.primed do
    pass(1)
  end
  pilot.tap("left")
  assert(#run.deck.monsters == 0 and run.hero.health == run.hero.max_health)
end)

test("every item that can be used is used up, for a turn", GAME, function()
  local run = arena("marine", { matriarch = 9, sentry = 8 })
  table.insert(run.deck.rooms, { x = 16, y = 3, left = 16, right = 16, top = 3, bottom = 3 })
  run.hero.x, run.hero.max_health, run.hero.health = 2, 900, 500
  run.deck.rooms[2].x, run.deck.map[4] = 19, run.deck.map[4]:sub(1, 17) .. ",,,#" .. run.deck.map[4]:sub(22)
  stage.build(run)
  for _, id in ipairs(catalogue.order) do
    if catalogue.kinds[id].use then
      local before = run.turn
      run.hero.pack[id] = 1
      pilot.order("use", { value = id })
      assert(run.turn == before + 1 and not run.hero.pack[id], id)
    end
  end
end)

test("death ends the match with its score, and the run is gone", GAME, function()
  local run = arena("medic", { warden = 5 })
  run.score = 70
  while not run.outcome do
    pass(1)
  end
  assert(world.outcome == "defeat" and world.score == 70 and store.get("run:" .. state.key) == nil)
end)
