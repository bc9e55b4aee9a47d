-- Blows, shots and blasts. All happen in the hero's sight, so each can be shown, and given its beat.

local bestiary = require("lib.bestiary")
local classes = require("classes")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local hero = require("lib.hero")
local journal = require("lib.journal")
local sight = require("lib.sight")
local stage = require("lib.stage")

local combat = {}

local HERO_HIT_CHANCE = 88 -- in a hundred
local MONSTER_HIT_CHANCE = 75
local AMBUSH = 2 -- the factor on damage to a monster that is not hunting
local WRECKER = 2 -- the factor on an engineer's damage to a machine
local SCORE_PER_WORTH = 10
local LUNGE = 0.35 -- the share of a cell that an attacker moves
local BEAT = 0.08
local SECONDS_A_CELL = 0.03

local function angle(from, to)
  return math.deg(math.atan2(to.y - from.y, to.x - from.x))
end

---Shows the hero or a monster strike a cell beside them.
---@param actor table
---@param at Cell
function combat.lunge(actor, at)
  stage.face(actor, at)
  local dx = (at.x - actor.x) * grid.CELL * LUNGE
  local dy = (at.y - actor.y) * grid.CELL * LUNGE
  turn.bump(state.stage.bodies[actor.id], dx, dy, 2 * BEAT)
  turn.beat(BEAT)
  local x, y = grid.centre(at)
  fx.play("derelict:slash", { x = x, y = y, angle = angle(actor, at) })
end

---Shows a shot fly.
---@param actor table
---@param at Cell
---@param tracer "friendly"|"hostile"|"acid"
---@param sound string
function combat.tracer(actor, at, tracer, sound)
  local cells = grid.range(actor, at)
  local x, y = grid.centre(actor)
  stage.face(actor, at)
  audio.play(sound, { x = x, y = y })
  fx.play("derelict:" .. tracer .. cells, { x = x, y = y, angle = angle(actor, at) })
  turn.beat(cells * SECONDS_A_CELL)
end

local function kill(run, monster, kind)
  deck.remove_monster(run, monster)
  stage.remove(monster)
  fx.play(kind.machine and "derelict:scrap" or "derelict:gore", grid.point(monster))
  if not grid.find(run.deck.remains, monster) then
    local first_frame = kind.machine and 3 or 1 -- there are two of each sort
    local remains = { x = monster.x, y = monster.y, frame = first_frame + run.kills % 2 }
    table.insert(run.deck.remains, remains)
    stage.add_remains(remains)
  end
  run.kills = run.kills + 1
  if not monster.hatched then -- or a brood could be farmed for ever
    run.score = run.score + kind.worth * SCORE_PER_WORTH
    hero.gain_experience(run.hero, kind.worth)
  end
  if kind.on_death then
    kind.on_death(monster)
  end
end

---@param monster table
---@param damage integer
function combat.damage_monster(monster, damage)
  local run = state.run
  local kind = bestiary.kinds[monster.kind]
  if monster.health <= 0 then -- an earlier blast of the same chain has killed it
    return
  end
  monster.health = monster.health - damage
  monster.goal = { x = run.hero.x, y = run.hero.y }
  stage.float(monster, damage, "#ffd648")
  if monster.health <= 0 then
    journal.say("good", "You %s the %s.", kind.machine and "wreck" or "kill", kind.name)
    kill(run, monster, kind)
  else
    journal.say("plain", "You hit the %s for %d.", kind.name, damage)
    state.stage.bodies[monster.id]:flash()
    fx.play("derelict:hit", grid.point(monster))
  end
end

---The hero's blow or shot lands, or misses.
---@param monster table
---@param weapon table
---@param bonus integer
function combat.hero_attack(monster, weapon, bonus)
  local run = state.run
  local kind = bestiary.kinds[monster.kind]
  local helpless = not monster.goal or monster.stunned
  if not helpless and not dice.chance(run, HERO_HIT_CHANCE) then
    journal.say("plain", "You miss the %s.", kind.name)
    stage.float(monster, "miss", "#a4c0d0")
    return
  end
  local damage = dice.roll(run, weapon.damage[1], weapon.damage[2]) + bonus
  if kind.armour and not weapon.pierce then
    damage = damage - kind.armour
  end
  damage = math.max(1, damage)
  if not monster.goal then
    damage = damage * AMBUSH
  end
  if kind.machine and classes.by_id[run.hero.class].wrecker then
    damage = damage * WRECKER
  end
  combat.damage_monster(monster, damage)
end

---@param damage integer
---@param cause string What the results say killed the hero.
function combat.damage_hero(damage, cause)
  local run = state.run
  run.hero.health = math.max(0, run.hero.health - damage)
  stage.float(run.hero, damage, "#ff5848")
  state.stage.bodies.hero:flash("#ff4030")
  fx.play("derelict:hurt", grid.point(run.hero))
  if run.hero.health == 0 and not run.outcome then
    run.cause = cause
    run.outcome = "defeat"
  end
end

---Rolls a monster's blow or shot at the hero, and tells whether it hit.
---@param monster table
---@return boolean
function combat.monster_attack(monster)
  local run = state.run
  local kind = bestiary.kinds[monster.kind]
  if not dice.chance(run, MONSTER_HIT_CHANCE) then
    journal.say("plain", "The %s misses.", kind.name)
    stage.float(run.hero, "miss", "#a4c0d0")
    return false
  end
  local damage = dice.roll(run, kind.damage[1], kind.damage[2])
  local suit = hero.worn(run.hero, "armour")
  if suit and not kind.pierce then
    damage = damage - dice.roll(run, 0, suit.armour)
  end
  damage = math.max(1, damage)
  journal.say("bad", "The %s %s you for %d.", kind.name, kind.verb, damage)
  combat.damage_hero(damage, "a " .. kind.name)
  return true
end

---Harms all that is in a cell or the eight around it.
---@param at Cell
---@param damage integer[]
---@param cause string
function combat.blast(at, damage, cause)
  local run = state.run
  fx.play("derelict:blast", grid.point(at))
  for _, monster in ipairs(sight.foes(run)) do
    if grid.range(monster, at) <= 1 then
      combat.damage_monster(monster, dice.roll(run, damage[1], damage[2]))
    end
  end
  if grid.range(run.hero, at) <= 1 then
    local taken = dice.roll(run, damage[1], damage[2])
    journal.say("bad", "The blast hits you for %d.", taken)
    combat.damage_hero(taken, cause)
  end
end

return combat
