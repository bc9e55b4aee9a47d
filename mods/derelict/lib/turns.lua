-- A run from its first turn to its last. Each turn is worked out, shown and saved within one tick.

local actions = require("lib.actions")
local combat = require("lib.combat")
local deck = require("lib.deck")
local grid = require("lib.grid")
local hero = require("lib.hero")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local save = require("lib.save")
local sight = require("lib.sight")
local stage = require("lib.stage")
local ui = require("ui")

local turns = {}

local function pass_time(run)
  local who = run.hero
  run.turn = run.turn + 1
  sight.update(run)
  if who.haste % 2 == 0 then -- a stim gives every other turn free
    hunt.all(run)
  end
  if who.poison > 0 and not run.outcome then
    combat.damage_hero(1, "poison")
  end
  if who.tracking == 1 then
    journal.say("plain", "The tracker goes dark.")
  end
  who.poison = math.max(0, who.poison - 1)
  who.haste = math.max(0, who.haste - 1)
  who.tracking = math.max(0, who.tracking - 1)
end

-- The match ends in this same tick, so that leaving at once cannot keep a score off the board.
local function finish(run)
  save.erase()
  if run.outcome == "victory" then
    audio.play("derelict:promote")
    audio.play("derelict:lift")
    fx.glare("#ffffff", 1.5)
  else
    audio.play("derelict:flatline")
    audio.music(nil, { fade = 1 })
    state.stage.bodies.hero.angle = 90
    state.stage.bodies.hero.frame = 1
    fx.shake(16, 0.5)
    fx.play("derelict:hurt", grid.point(run.hero))
  end
  world.score = run.score
  world.finish(run.outcome)
end

-- The store makes room in the background, and the player may take no other turn before they leave.
local function save_again(run)
  local ROOM_WITHIN = 0.5
  wait(ROOM_WITHIN)
  if state.unsaved == "full" and state.run == run and not run.outcome and save.is_ours() then
    state.unsaved = save.write(run)
    ui.show(run)
  end
end

local function end_turn(run)
  run.deck.explored = fog.explored(sight.TEAM)
  if run.outcome then
    finish(run)
  else
    state.unsaved = save.write(run)
    if state.unsaved == "full" then
      world.task(save_again, run)
    end
  end
  stage.refresh(run)
  ui.show(run)
end

-- Tells whether this match may go on with the run, and if not, tells the player why.
local function holds_run()
  if not save.is_ours() then
    state.run = nil
    state.phase = "elsewhere"
    stage.clear()
    ui.show()
  end
  return state.phase ~= "elsewhere"
end

---Returns a run on its first deck.
---@param class string
---@param seed integer From 1.
---@return table
function turns.new_run(class, seed)
  local run = { version = save.VERSION, seed = seed, serial = 0, turn = 0, depth = 0, score = 0, kills = 0, log = {} }
  run.hero = hero.make(run, class)
  deck.descend(run)
  return run
end

---@param class string
function turns.begin(class)
  if state.phase == "muster" and holds_run() then
    state.run = turns.new_run(class, math.random(1, 1000000000))
    state.phase = "run"
    actions.enter_deck(state.run)
    end_turn(state.run)
  end
end

---Does one of the hero's actions, and gives the monsters their turn. Tells whether that took a turn.
---@param action fun(run: table, ...): boolean
---@return boolean
function turns.take(action, ...)
  local run = state.run
  if state.phase ~= "run" or run.outcome or not holds_run() then
    return false
  end
  local spent = action(run, ...)
  if spent and not run.outcome then
    pass_time(run)
  end
  end_turn(run)
  return spent
end

return turns
