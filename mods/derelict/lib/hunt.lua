-- How monsters hunt. One that sees or hears the hero has a `goal`: where they last were. It goes there, and gives up.

local bestiary = require("lib.bestiary")
local combat = require("lib.combat")
local deck = require("lib.deck")
local grid = require("lib.grid")
local sight = require("lib.sight")
local stage = require("lib.stage")
local tiles = require("lib.tiles")

local hunt = {}

local SEARCH = 200 -- cells that a monster looks at for a way
local PAUSE = 0.1 -- before an attack, so that steps end first
local CROWD_STEPS = 3 -- a monster that is blocked goes round the others within so many steps

-- Returns the next cell on a monster's way to its goal, or nil if there is no way.
local function route(run, monster, avoid)
  local x, y = grid.centre(monster)
  local to_x, to_y = grid.centre(monster.goal)
  local doors = bestiary.kinds[monster.kind].doors
  local way = state.stage.terrain:route(x, y, to_x, to_y, {
    through = doors and tiles.DOORS or nil, avoid = avoid, limit = SEARCH,
  })
  if not (way and way[1]) then
    return nil
  end
  local cell = grid.cell(way[1])
  if not doors and grid.get(run.deck.map, cell.x, cell.y) == "+" then
    return nil
  end
  return cell
end

---Takes a step towards the goal, round other monsters if need be.
---@param monster table
function hunt.approach(monster)
  local run = state.run
  local cell = monster.goal and route(run, monster)
  if not cell then
    if not sight.sees_hero(monster) then
      monster.goal = nil
    end
    return
  end
  if grid.find(run.deck.monsters, cell) then
    local crowd = {}
    for _, other in ipairs(run.deck.monsters) do
      if other ~= monster and grid.steps(other, monster) <= CROWD_STEPS then
        crowd[#crowd + 1] = state.stage.bodies[other.id]
      end
    end
    cell = route(run, monster, crowd)
  end
  if cell and deck.is_free(run, cell) then
    stage.move(monster, cell)
  end
end

---Strikes the hero if they are beside it, and tells whether they were.
---@param monster table
---@return boolean
function hunt.strike(monster)
  if grid.steps(monster, state.run.hero) ~= 1 then
    return false
  end
  turn.beat(PAUSE)
  combat.lunge(monster, state.run.hero)
  combat.monster_attack(monster)
  return true
end

---Tells whether it has a shot. Nothing shoots from where the hero cannot see it.
---@param monster table
---@param range integer
---@return boolean
function hunt.has_shot(monster, range)
  return grid.range(monster, state.run.hero) <= range and sight.hero_sees(monster)
end

---Shoots, and tells whether it hit.
---@param monster table
---@param tracer "hostile"|"acid"
---@param sound string
---@return boolean
function hunt.shoot(monster, tracer, sound)
  turn.beat(PAUSE)
  combat.tracer(monster, state.run.hero, tracer, sound)
  return combat.monster_attack(monster)
end

---What most monsters do.
---@param monster table
function hunt.close_in(monster)
  if not hunt.strike(monster) then
    hunt.approach(monster)
  end
end

---Sets monsters within some cells hunting, through walls.
---@param run table
---@param reach integer
function hunt.noise(run, reach)
  for _, monster in ipairs(run.deck.monsters) do
    if grid.range(monster, run.hero) <= reach then
      monster.goal = { x = run.hero.x, y = run.hero.y }
    end
  end
end

local function act(run, monster)
  if monster.stunned then
    monster.stunned = monster.stunned > 1 and monster.stunned - 1 or nil
    return
  end
  local sees = sight.sees_hero(monster)
  local hunting = monster.goal ~= nil
  if sees then
    monster.goal = { x = run.hero.x, y = run.hero.y }
  end
  if hunting then
    local own_act = bestiary.kinds[monster.kind].act
    if own_act then
      own_act(monster, sees)
    else
      hunt.close_in(monster)
    end
  elseif sees and sight.hero_sees(monster) then -- noticing takes its turn
    stage.face(monster, run.hero)
    stage.float(monster, "!", "#ff5848")
    audio.play("derelict:alert", grid.point(monster))
  end
end

---Gives every monster its turn.
---@param run table
function hunt.all(run)
  for _, monster in ipairs{ unpack(run.deck.monsters) } do
    if monster.health > 0 and not run.outcome then
      act(run, monster)
    end
  end
  -- A door that is out of sight shuts again behind a monster. So the map is always as the hero last saw it,
  -- and resuming a run, which shows the known cells as they are, gives nothing away.
  for _, monster in ipairs(run.deck.monsters) do
    if grid.get(run.deck.map, monster.x, monster.y) == "+" and sight.hero_sees(monster) then
      stage.open_door(run, monster)
    end
  end
end

return hunt
