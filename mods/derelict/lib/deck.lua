-- Makes a deck: its plan, its lights, and what waits in it.

local bestiary = require("lib.bestiary")
local decks = require("decks")
local dice = require("lib.dice")
local grid = require("lib.grid")
local layout = require("lib.layout")

local deck = {}

local FINDS, SALVAGE = 4, 4 -- on each deck
local CROWDED = 15 -- monsters on a deck, from which a pack may be spread over several rooms

-- Returns the room that is farthest from the nearer of two places.
local function farthest(rooms, from, also)
  local best = nil
  local most = -1
  for _, room in ipairs(rooms) do
    local distance = math.min(grid.steps(room, from), grid.steps(room, also))
    if distance > most then
      best = room
      most = distance
    end
  end
  return best
end

-- The middle of a room is kept for the lift, the key or the hero.
local function vacant_cell(run, rooms)
  while true do
    local room = dice.pick(run, rooms)
    local cell = { x = dice.roll(run, room.left, room.right), y = dice.roll(run, room.top, room.bottom) }
    local taken = grid.find(run.deck.monsters, cell) or grid.find(run.deck.items, cell) or grid.steps(cell, room) == 0
    if not taken and grid.get(run.deck.map, cell.x, cell.y) == "." then
      return cell
    end
  end
end

---Adds a monster to the run, and returns it.
---@param run table
---@param kind string
---@param cell Cell
---@return table
function deck.add_monster(run, kind, cell)
  run.serial = run.serial + 1
  local monster = { id = "m" .. run.serial, kind = kind, x = cell.x, y = cell.y, health = bestiary.kinds[kind].health }
  table.insert(run.deck.monsters, monster)
  return monster
end

---Takes a monster out of the run.
---@param run table
---@param monster table
function deck.remove_monster(run, monster)
  local _, index = grid.find(run.deck.monsters, monster)
  table.remove(run.deck.monsters, index)
end

---Adds an item to the run, and returns it.
---@param run table
---@param kind string
---@param cell Cell
---@return table
function deck.add_item(run, kind, cell)
  run.serial = run.serial + 1
  local item = { id = "i" .. run.serial, kind = kind, x = cell.x, y = cell.y }
  table.insert(run.deck.items, item)
  return item
end

---Replaces the run's deck with the next, and puts the hero on it.
---@param run table
function deck.descend(run)
  run.depth = run.depth + 1
  local plan = decks[run.depth]
  local map, rooms = layout.make(run)
  local start = dice.pick(run, rooms)
  local exit = farthest(rooms, start, start)
  local key_room = farthest(rooms, start, exit)
  run.deck = {
    map = map, rooms = rooms, lift = { x = exit.x, y = exit.y }, monsters = {}, items = {}, flares = {}, remains = {},
  }
  run.hero.x, run.hero.y = start.x, start.y
  run.hero.pack.keycard = nil

  local monster_rooms = {}
  for _, room in ipairs(rooms) do
    local always_lit = room == start or room == exit or (plan.boss ~= nil and room == key_room)
    room.lit = always_lit or not dice.chance(run, plan.dark)
    if room ~= start then
      monster_rooms[#monster_rooms + 1] = room
    end
  end
  if plan.boss then
    deck.add_monster(run, plan.boss, key_room)
  else
    deck.add_item(run, "keycard", key_room)
  end
  for _ = 1, plan.count do
    local kind = dice.pick(run, plan.monsters)
    local room = dice.pick(run, monster_rooms)
    for _ = 1, bestiary.kinds[kind].pack or 1 do
      -- A pack keeps together, unless it might not fit.
      local choices = #run.deck.monsters < CROWDED and { room } or monster_rooms
      deck.add_monster(run, kind, vacant_cell(run, choices))
    end
  end
  for _, kind in ipairs(plan.stock) do
    deck.add_item(run, kind, vacant_cell(run, rooms))
  end
  for _ = 1, FINDS do
    local kind = dice.pick(run, plan.finds)
    deck.add_item(run, kind, vacant_cell(run, rooms))
  end
  for _ = 1, SALVAGE do
    deck.add_item(run, "salvage", vacant_cell(run, rooms))
  end
end

---Tells whether something could step into a cell.
---@param run table
---@param cell Cell
---@return boolean
function deck.is_free(run, cell)
  local open = grid.PASSABLE[grid.get(run.deck.map, cell.x, cell.y)] == true
  return open and grid.steps(cell, run.hero) > 0 and not grid.find(run.deck.monsters, cell)
end

---Returns the free cells beside one.
---@param run table
---@param cell Cell
---@return Cell[]
function deck.free_beside(run, cell)
  local found = {}
  for _, step in ipairs(grid.STEPS) do
    local beside = { x = cell.x + step[1], y = cell.y + step[2] }
    if deck.is_free(run, beside) then
      found[#found + 1] = beside
    end
  end
  return found
end

return deck
