local deck = require("lib.deck")
local decks = require("decks")
local grid = require("lib.grid")
local turns = require("lib.turns")

local function key(x, y)
  return -(y * grid.COLUMNS + x)
end

local function flood(map, start)
  local reached, queue = { [key(start.x, start.y)] = true }, { { start.x, start.y } }
  for _, at in ipairs(queue) do
    for _, step in ipairs(grid.STEPS) do
      local x, y = at[1] + step[1], at[2] + step[2]
      if not reached[key(x, y)] and grid.PASSABLE[grid.get(map, x, y)] then
        reached[key(x, y)], queue[#queue + 1] = true, { x, y }
      end
    end
  end
  return reached, #queue
end

local function check(run, where)
  local reached, count = flood(run.deck.map, run.hero)
  assert(count == select(2, table.concat(run.deck.map):gsub("[.,+]", "")), where .. ": some floor is cut off")
  local lift = run.deck.lift
  assert(reached[key(lift.x, lift.y)] and grid.steps(run.hero, lift) >= 20, where .. ": the lift")
  local keys = 0
  for _, things in ipairs{ run.deck.items, run.deck.monsters } do
    for _, thing in ipairs(things) do
      local well_placed = reached[key(thing.x, thing.y)] and grid.find(things, thing) == thing
      assert(well_placed, where .. ": a " .. thing.kind .. " is misplaced")
      keys = keys + ((thing.kind == "keycard" or thing.kind == "matriarch") and 1 or 0)
    end
  end
  assert(keys == 1, where .. ": it has " .. keys .. " keys")
end

test("100 seeds all give five decks that can be finished", function()
  for seed = 1, 100 do
    local run = turns.new_run("marine", seed * 7919)
    for depth = 1, #decks do
      check(run, ("seed %d, deck %d"):format(seed, depth))
      if depth < #decks then
        deck.descend(run)
      end
      wait()
    end
  end
end)
