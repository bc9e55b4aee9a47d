-- Walks of many turns: a held key, a click, or exploring. They stop for danger, and use only what the hero knows,
-- so the way that they take says nothing of the rest.

local actions = require("lib.actions")
local grid = require("lib.grid")
local journal = require("lib.journal")
local sight = require("lib.sight")
local stage = require("lib.stage")
local turns = require("lib.turns")

local travel = {}

local KNOWN = ("1"):byte()
local NEIGHBOURS = { 1, -1, grid.COLUMNS, -grid.COLUMNS }

-- Returns a cell's place in the string `explored`. The search below knows cells by these numbers.
local function index(cell)
  return cell.y * grid.COLUMNS + cell.x + 1
end

-- Returns the first step of the shortest known way to one of some cells, or with `unknown`, to any that is unexplored.
local function first_step(run, goals, unknown)
  local explored = run.deck.explored
  local ground = table.concat(run.deck.map)
  local start = index(run.hero)
  local queue = { start }
  local head = 1
  local first = { [start] = start } -- for each cell that is reached, the first step of the way to it
  while queue[head] do
    local from = queue[head]
    for _, offset in ipairs(NEIGHBOURS) do
      local at = from + offset
      if not first[at] then
        first[at] = from == start and at or first[from]
        local known = explored:byte(at) == KNOWN
        local open = known and grid.PASSABLE[ground:sub(at, at)]
        if (open and goals[at]) or (unknown and not known) then
          return { x = (first[at] - 1) % grid.COLUMNS, y = math.floor((first[at] - 1) / grid.COLUMNS) }
        elseif open then
          queue[#queue + 1] = at
        end
      end
    end
    head = head + 1
  end
end

---Ends the walk, if there is one.
function travel.stop()
  if state.walk then
    state.walk:cancel()
    state.walk = nil
  end
end

---Takes a step at once, and more for as long as all is quiet.
---@param next_cell fun(run: table): Cell?
---@param pause? number Seconds before the second step.
function travel.walk(next_cell, pause)
  travel.stop()
  state.walk = world.task(function()
    while state.phase == "run" do
      local run = state.run
      local cell = next_cell(run)
      local health = run.hero.health
      if not cell then
        return
      end
      local moved = turns.take(actions.step, cell)
      local was_hurt = run.hero.health < health
      if not moved or was_hurt or sight.foes(run)[1] then
        return
      end
      wait(pause or stage.STEP_SECONDS)
      pause = nil
    end
  end)
end

---@param cell Cell
function travel.go_to(cell)
  travel.walk(function(run)
    if grid.steps(run.hero, cell) == 0 then
      return nil
    end
    return first_step(run, { [index(cell)] = true })
  end)
end

-- Items come first, then what is unexplored, then the lift.
local function explore_step(run)
  local items = {}
  for _, item in ipairs(run.deck.items) do
    local at = index(item)
    if run.deck.explored:byte(at) == KNOWN then
      items[at] = true
    end
  end
  local step = next(items) and first_step(run, items)
  if not step then
    step = first_step(run, {}, true)
  end
  if not step then
    step = first_step(run, { [index(run.deck.lift)] = true })
  end
  return step
end

---Walks on by itself, unless an enemy is in sight.
function travel.explore()
  if sight.foes(state.run)[1] then
    turns.take(function()
      return journal.refuse("Not with an enemy in sight.")
    end)
  else
    travel.walk(explore_step)
  end
end

return travel
