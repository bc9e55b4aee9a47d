-- The entities that show the run. `state.stage.bodies` has them by the id of what they show.

local bestiary = require("lib.bestiary")
local classes = require("classes")
local decks = require("decks")
local grid = require("lib.grid")
local sight = require("lib.sight")
local tiles = require("lib.tiles")

local stage = { STEP_SECONDS = 0.11 }

local TRACKER_RANGE = 16 -- cells
local ROOM_LIGHT = 6
local ABOVE_FOG = 100

define.entity("derelict:hero", { team = sight.TEAM, layer = 30, blip = "#ffffff" })
define.entity("derelict:lamp", { sprite = "derelict:lamp", layer = 1, visible = "remembered" })
define.entity("derelict:lift", { sprite = "derelict:lift_locked", layer = 2, visible = "remembered", blip = "#56b4e9" })
define.entity("derelict:remains", { sprite = "derelict:remains", layer = 3, visible = "remembered" })
define.entity("derelict:flame", {
  sprite = "derelict:flame", layer = 4, visible = "remembered",
  light = { radius = (sight.FLARE + 2) * grid.CELL, color = "#ff9070" },
})
define.entity("derelict:reticle", {
  sprite = "derelict:reticle", team = sight.TEAM, visible = "team", layer = ABOVE_FOG,
})
define.entity("derelict:echo", {
  sprite = "derelict:echo", team = sight.TEAM, visible = "team", layer = ABOVE_FOG, blip = "#ff30a0",
})

---Shows a monster or an item.
---@param thing table
function stage.add(thing)
  state.stage.bodies[thing.id] = spawn("derelict:" .. thing.kind, grid.point(thing))
end

---Stops showing one, at this beat.
---@param thing table
function stage.remove(thing)
  local body = state.stage.bodies[thing.id]
  state.stage.bodies[thing.id] = nil
  turn.destroy(body)
end

---@param remains table
function stage.add_remains(remains)
  local entity = spawn("derelict:remains", grid.point(remains))
  entity.frame = remains.frame
end

---@param flare Cell
function stage.add_flare(flare)
  spawn("derelict:flame", grid.point(flare))
end

---Removes every entity, and forgets what was explored.
function stage.clear()
  for _, entity in ipairs(world.find()) do
    entity:destroy()
  end
  state.stage = nil
  fog.set_explored(sight.TEAM)
end

---Shows a run afresh.
---@param run table
function stage.build(run)
  stage.clear()
  local deck = run.deck
  local plan = decks[run.depth]
  local hero = spawn("derelict:hero", grid.point(run.hero))
  hero.sprite = classes.by_id[run.hero.class].sprite
  state.stage = {
    terrain = tiles.spawn(run), bodies = { hero = hero }, echoes = {},
    quarry = spawn("derelict:quarry"), lift = spawn("derelict:lift", grid.point(deck.lift)),
  }
  for _, room in ipairs(deck.rooms) do
    if room.lit then
      local lamp = spawn("derelict:lamp", grid.point(room))
      lamp.light = { radius = ROOM_LIGHT * grid.CELL, color = plan.lamp }
    end
  end
  for _, remains in ipairs(deck.remains) do
    stage.add_remains(remains)
  end
  for _, flare in ipairs(deck.flares) do
    stage.add_flare(flare)
  end
  for _, item in ipairs(deck.items) do
    stage.add(item)
  end
  for _, monster in ipairs(deck.monsters) do
    stage.add(monster)
  end
  sight.update(run)
  fog.set_explored(sight.TEAM, deck.explored)
  for _, player in ipairs(world.players()) do
    player:look(hero)
  end
  audio.music(plan.music or "derelict:adrift", { fade = 2 })
end

---Turns the hero or a monster to a cell. Sprites are drawn facing right.
---@param actor table
---@param cell Cell
function stage.face(actor, cell)
  if cell.x ~= actor.x then
    state.stage.bodies[actor.id].flip_x = cell.x < actor.x
  end
end

---Moves the hero or a monster. What is not seen makes no event, as a tick has room for only so many.
---@param actor table
---@param cell Cell
function stage.move(actor, cell)
  local body = state.stage.bodies[actor.id]
  local x, y = grid.centre(cell)
  stage.face(actor, cell)
  if sight.hero_sees(actor) and grid.steps(actor, cell) == 1 then
    turn.slide(body, x, y, stage.STEP_SECONDS)
  else
    body.x, body.y = x, y
  end
  actor.x, actor.y = cell.x, cell.y
end

---@param run table
---@param cell Cell
function stage.open_door(run, cell)
  grid.set(run.deck.map, cell.x, cell.y, "/")
  tiles.draw(state.stage.terrain, run.deck.map, cell.x, cell.y)
  audio.play("derelict:door", grid.point(cell))
end

---Floats words over a cell.
---@param cell Cell
---@param text string|number
---@param color string
function stage.float(cell, text, color)
  local x, y = grid.centre(cell)
  fx.text(tostring(text), { x = x, y = y - grid.CELL / 2 + 1, color = color }) -- within the cell, or fog might hide it
end

local function mark_target(run)
  local target = sight.target(run)
  local shown = state.stage
  if target then
    shown.reticle = shown.reticle or spawn("derelict:reticle")
    shown.reticle.x, shown.reticle.y = grid.centre(target)
  elseif shown.reticle then
    shown.reticle:destroy()
    shown.reticle = nil
  end
end

-- An echo is the tracker's mark. It is on the hero's team, so the client learns where a monster is, but not its kind.
local function mark_echoes(run)
  local echoes = state.stage.echoes
  local count = 0
  local tracking = run.hero.tracking > 0
  for _, monster in ipairs(run.deck.monsters) do
    if tracking and grid.range(monster, run.hero) <= TRACKER_RANGE and not sight.hero_sees(monster) then
      count = count + 1
      echoes[count] = echoes[count] or spawn("derelict:echo")
      echoes[count].x, echoes[count].y = grid.centre(monster)
    end
  end
  while #echoes > count do
    table.remove(echoes):destroy()
  end
end

local function tint_of(monster)
  if monster.stunned then
    return "#80a8ff"
  elseif monster.primed then
    return "#ff9090"
  end
  return "#ffffff"
end

---Brings gauges and marks up to date, at the end of a turn.
---@param run table
function stage.refresh(run)
  for _, monster in ipairs(run.deck.monsters) do
    local body = state.stage.bodies[monster.id]
    body.gauge = math.max(1 / 32, monster.health / bestiary.kinds[monster.kind].health)
    body.tint = tint_of(monster)
  end
  local ready = run.hero.pack.keycard and "derelict:lift" or "derelict:lift_locked"
  state.stage.lift.sprite = run.depth == #decks and "derelict:pod" or ready
  mark_target(run)
  mark_echoes(run)
end

return stage
