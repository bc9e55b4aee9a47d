-- Plays as a player would, by keys and orders alone. It decides on what the hero can see.

local actions = require("lib.actions")
local bestiary = require("lib.bestiary")
local grid = require("lib.grid")
local sight = require("lib.sight")

local pilot = {}

function pilot.order(name, request)
  test.order(world.players()[1], "derelict:" .. name, request)
  wait()
end

function pilot.tap(direction)
  test.press(world.players()[1], direction)
  wait()
  test.release(world.players()[1], direction)
  wait()
end

function pilot.enlist(class)
  wait(0.5)
  pilot.order("enlist", { value = class })
  return state.run
end

local function best_item(run, foes)
  local who = run.hero
  local pack = who.pack
  if pack.medkit and who.health <= math.max(13, who.max_health * 0.35) then
    return "medkit"
  end
  local foe = foes[1]
  local dangerous = foe and (foe.health >= 20 or #foes >= 4)
  if not dangerous then
    return nil
  elseif pack.grenade and grid.range(who, foe) > 1 then
    return "grenade"
  elseif pack.stim and who.haste == 0 then
    return "stim"
  end
  local stunner = bestiary.kinds[foe.kind].machine and "pulse" or "flare"
  if pack[stunner] and not foe.stunned then
    return stunner
  end
end

local function fight(run, foe)
  local steps, side = grid.steps(run.hero, foe), nil
  for direction, way in pairs{ left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } } do
    side = grid.steps({ x = run.hero.x + way[1], y = run.hero.y + way[2] }, foe) == 0 and direction or side
  end
  if side and (foe.health < 15 or actions.cannot_shoot(run, foe)) then
    pilot.tap(side)
  elseif steps == 1 then
    pilot.order("fire")
  else
    local before = run.turn
    pilot.order("point", grid.point(foe))
    if run.turn == before then -- it knows no way there
      pilot.order("wait")
    end
  end
end

---Makes one decision, which may be a walk of many turns.
function pilot.act()
  local run = state.run
  local foes = sight.foes(run)
  local item = best_item(run, foes)
  if item then
    pilot.order("use", { value = item })
  elseif foes[1] then
    fight(run, foes[1])
    -- If a step has put it out of sight, exploring would step back, and so on for ever.
    if foes[1].health > 0 and not sight.foes(run)[1] then
      pilot.order("point", grid.point(foes[1]))
    end
  elseif run.hero.pack.keycard and grid.steps(run.hero, run.deck.lift) == 0 then
    pilot.order("wait")
  else
    pilot.order("explore")
  end
  while state.walk and state.walk.alive and not run.outcome do
    wait(0.1)
  end
end

return pilot
