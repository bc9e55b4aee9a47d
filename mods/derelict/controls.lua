-- Keys, buttons and clicks. All but the four directions are orders, so that a row of a panel can give them too.

local actions = require("lib.actions")
local classes = require("classes")
local grid = require("lib.grid")
local sight = require("lib.sight")
local travel = require("lib.travel")
local turns = require("lib.turns")

local REPEAT_AFTER = 0.3 -- seconds that a direction is held before it repeats
local DIRECTIONS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

-- Returns an order's handler, which ends any walk, and then calls `act` if a run is being played.
local function in_run(act)
  return function(_, request)
    travel.stop()
    if state.phase == "run" and act then
      act(request)
    end
  end
end

local function control(name, action, act)
  local id = define.action("derelict:" .. name, action)
  define.order(id, { action = id, aimed = action.mouse ~= nil, run = in_run(act) })
end

local function click(request)
  local run = state.run
  local cell = grid.cell(request)
  local monster = sight.hero_sees(cell) and grid.find(run.deck.monsters, cell)
  if monster then
    run.target = monster.id
  end
  if grid.steps(cell, run.hero) == 0 then
    turns.take(actions.wait)
  elseif grid.steps(cell, run.hero) == 1 then
    turns.take(actions.step, cell)
  elseif monster and not actions.cannot_shoot(run, monster) then
    turns.take(actions.fire)
  elseif cell.x < grid.COLUMNS and cell.y < grid.ROWS then
    travel.go_to(cell)
  end
end

control("wait", { title = "Wait, or take the lift", keys = { "Space", "Period" }, buttons = { "A" } }, function()
  turns.take(actions.wait)
end)
control("fire", { title = "Fire", keys = { "F" }, buttons = { "X" } }, function()
  turns.take(actions.fire)
end)
control("target", { title = "Next target", keys = { "Tab" }, buttons = { "RB" } }, function()
  turns.take(actions.next_target)
end)
control("explore", { title = "Explore", keys = { "E" }, buttons = { "LB" } }, travel.explore)
control("point", { title = "Go, or attack", mouse = { "Left" } }, click)

-- The client opens these panels by itself.
control("pack", { title = "Inventory", keys = { "I" }, buttons = { "Y" } })
control("map", { title = "Map", keys = { "M" }, buttons = { "Back" } })
control("log", { title = "Messages", keys = { "L" }, buttons = { "LT" } })
control("help", { title = "Help", keys = { "H" }, buttons = { "RT" } })

define.order("derelict:use", {
  run = in_run(function(request)
    turns.take(actions.use, request.value)
  end),
})

define.order("derelict:aim", {
  run = in_run(function(request)
    turns.take(function(run)
      local foe = sight.foes(run)[tonumber(request.value) or 0]
      if foe then
        run.target = foe.id
      end
      return false
    end)
  end),
})

define.order("derelict:enlist", {
  run = function(_, request)
    if classes.by_id[request.value or ""] then
      turns.begin(request.value)
    end
  end,
})

on("action_pressed", function(player, action)
  local direction = DIRECTIONS[action]
  if not direction then
    return
  end
  local is_first_step = true
  travel.walk(function(run)
    if not is_first_step and not player:held(action) then
      return nil
    end
    is_first_step = false
    return { x = run.hero.x + direction[1], y = run.hero.y + direction[2] }
  end, REPEAT_AFTER)
end)
