-- What the hero can do. Each action is given the run, and tells whether it took a turn.

local bestiary = require("lib.bestiary")
local catalogue = require("lib.catalogue")
local combat = require("lib.combat")
local deck = require("lib.deck")
local decks = require("decks")
local grid = require("lib.grid")
local hero = require("lib.hero")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local sight = require("lib.sight")
local stage = require("lib.stage")

local actions = {}

local GUNFIRE = 7 -- cells within which it is heard
local LIFT_REST = 0.5 -- of full health
local DECK_SCORE = 250
local SPARE_SCORE = 30
-- Escaping is worth this, less one for each turn, but never under half.
local ESCAPE_SCORE = 5000

local function pick_up(run, item, place)
  local kind = catalogue.kinds[item.kind]
  table.remove(run.deck.items, place)
  stage.remove(item)
  audio.play("derelict:take")
  if kind.take then
    kind.take(run)
  elseif kind.slot and run.hero.pack[item.kind] then
    run.score = run.score + SPARE_SCORE
    journal.say("good", "You strip a spare %s for salvage.", kind.name)
  else
    local equipped = hero.give(run.hero, item.kind)
    journal.say("good", equipped and "You find the %s, and equip it." or "You pick up the %s.", kind.name)
  end
end

---Puts the hero in a cell, and has them take what is there.
---@param run table
---@param cell Cell
function actions.arrive(run, cell)
  stage.move(run.hero, cell)
  while grid.find(run.deck.items, cell) do
    pick_up(run, grid.find(run.deck.items, cell))
  end
  if grid.steps(cell, run.deck.lift) == 0 then
    local name = run.depth == #decks and "pod" or "lift"
    if run.hero.pack.keycard then
      journal.say("news", "Wait here to take the %s: {derelict:wait}.", name)
    else
      journal.say("news", "The %s needs a keycard.", name)
    end
  end
end

---Walks, opens or strikes, by what is in a cell beside the hero.
---@param run table
---@param cell Cell
---@return boolean
function actions.step(run, cell)
  local monster = grid.find(run.deck.monsters, cell)
  local ground = grid.get(run.deck.map, cell.x, cell.y)
  stage.face(run.hero, cell)
  if monster then
    combat.lunge(run.hero, cell)
    combat.hero_attack(monster, assert(hero.worn(run.hero, "melee")), run.hero.might)
  elseif ground == "+" then
    stage.open_door(run, cell)
  elseif grid.PASSABLE[ground] then
    audio.play("derelict:step", { pitch = run.turn % 2 == 0 and 1 or 0.85 })
    actions.arrive(run, cell)
  else
    return false
  end
  return true
end

---Returns why the hero cannot shoot a monster, or nil.
---@param run table
---@param monster table?
---@return string?
function actions.cannot_shoot(run, monster)
  local gun = hero.worn(run.hero, "gun")
  if not gun then
    return "You have no gun."
  elseif not monster then
    return "There is nothing in sight to shoot."
  elseif run.hero.cells < gun.cells then
    return "You have too few cells for a shot."
  elseif grid.range(run.hero, monster) > gun.range then
    return ("The %s is out of range."):format(bestiary.kinds[monster.kind].name)
  end
end

---@param run table
---@return boolean
function actions.fire(run)
  local monster = sight.target(run)
  local reason = actions.cannot_shoot(run, monster)
  if reason then
    return journal.refuse("%s", reason)
  end
  local gun = assert(hero.worn(run.hero, "gun"))
  run.hero.cells = run.hero.cells - gun.cells
  combat.tracer(run.hero, assert(monster), "friendly", gun.sound)
  combat.hero_attack(monster, gun, run.hero.aim)
  hunt.noise(run, GUNFIRE)
  return true
end

---@param run table
---@return boolean
function actions.next_target(run)
  local foes = sight.foes(run)
  local target = sight.target(run)
  for i, foe in ipairs(foes) do
    if foe == target then
      run.target = foes[i % #foes + 1].id
    end
  end
  return false
end

---@param run table
---@param id string? From the client, so it may be anything.
---@return boolean
function actions.use(run, id)
  local pack = run.hero.pack
  local kind = catalogue.kinds[id or ""]
  if not kind or not pack[id] then
    return false
  elseif kind.slot and run.hero.worn[kind.slot] ~= id then
    run.hero.worn[kind.slot] = id
    journal.say("plain", "You equip the %s.", kind.name)
    audio.play("derelict:take")
    return true
  elseif kind.use and kind.use(run) then
    pack[id] = pack[id] > 1 and pack[id] - 1 or nil
    return true
  end
  return false
end

---Shows the deck that the hero has just come to.
---@param run table
function actions.enter_deck(run)
  stage.build(run)
  journal.say("news", "%s", decks[run.depth].arrival)
  audio.play("derelict:lift")
  fx.glare("#05050d", 0.9)
end

---Waits a turn. On the lift and with the keycard, it takes the lift.
---@param run table
---@return boolean
function actions.wait(run)
  if grid.steps(run.hero, run.deck.lift) > 0 or not run.hero.pack.keycard then
    audio.play("derelict:step", { pitch = 0.6 })
  elseif run.depth == #decks then
    run.outcome = "victory"
    run.score = run.score + math.max(ESCAPE_SCORE / 2, ESCAPE_SCORE - run.turn)
  else
    run.score = run.score + DECK_SCORE * run.depth
    hero.heal(run.hero, LIFT_REST * run.hero.max_health)
    deck.descend(run)
    actions.enter_deck(run)
  end
  return true
end

return actions
