-- Makes a deck: its plan, its lights, and what waits in it.

local bestiary = require("lib.bestiary")
local decks = require("decks")
local dice = require("lib.dice")
local grid = require("lib.grid")
local layout = require("lib.layout")

local deck = {}

local FINDS, SALVAGE = 4, 4 -- on each deck

local function farthest(rooms, from, also)
  local best, most = nil, -1
  for _, room in ipairs(rooms) do
    local distance = math.min(grid.steps(room, from), grid.steps(room, also))
    if distance > most then
      best, most = room, distance
    end
  end
  return best
end

-- The middle of a room is kept for the lift, the key or the hero.
local function vacancy(run, rooms)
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
  local vault = farthest(rooms, start, exit)
  run.deck = { map = map, rooms = rooms, lift = { x = exit.x, y = exit.y }, monsters = {}, items = {}, flares = {}, remains = {} }
  run.hero.x, run.hero.y, run.hero.pack.keycard = start.x, start.y, nil

  local haunted = {}
  for _, room in ipairs(rooms) do
    room.lit = room == start or room == exit or plan.boss ~= nil and room == vault or not dice.chance(run, plan.dark)
    if room ~= start then
      haunted[#haunted + 1] = room
    end
  end
  if plan.boss then
    deck.add_monster(run, plan.boss, vault)
  else
    deck.add_item(run, "keycard", vault)
  end
  for _ = 1, plan.count do
    local kind, room = dice.pick(run, plan.monsters), dice.pick(run, haunted)
    for _ = 1, bestiary.kinds[kind].pack or 1 do
      -- A pack keeps together, unless it might not fit.
      deck.add_monster(run, kind, vacancy(run, #run.deck.monsters < 15 and { room } or haunted))
    end
  end
  for _, kind in ipairs(plan.stock) do
    deck.add_item(run, kind, vacancy(run, rooms))
  end
  for i = 1, FINDS + SALVAGE do
    deck.add_item(run, i <= FINDS and dice.pick(run, plan.finds) or "salvage", vacancy(run, rooms))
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
