-- The character: how one is made, what they carry, and how they grow.

local catalogue = require("lib.catalogue")
local classes = require("classes")
local dice = require("lib.dice")
local grid = require("lib.grid")
local journal = require("lib.journal")

local hero = {}

local HEALTH_SPREAD = 4
local HEALTH_PER_LEVEL = 5
local FIRST_LEVEL, MORE_PER_LEVEL = 12, 10 -- experience
local NAMES = {
  "Ansa", "Brock", "Caro", "Dace", "Emeka", "Fen", "Hale", "Imre",
  "Juno", "Kiri", "Lio", "Mirren", "Noor", "Oriel", "Tam",
}
local SURNAMES = {
  "Voss", "Okoro", "Reyes", "Lund", "Sato", "Marsh", "Ilyin", "Quill", "Adair", "Novak", "Rao", "Teague",
}
local TRAITS = {
  { name = "Burly", stat = "might", by = 1 }, { name = "Keen", stat = "aim", by = 1 },
  { name = "Hardy", stat = "max_health", by = 5 }, { name = "Thrifty", stat = "cells", by = 10 },
}

---Puts an item in the pack, and puts it on if it is the best of its sort. Tells whether it did that.
---@param who table
---@param id string
---@return boolean
function hero.give(who, id)
  local kind = catalogue.kinds[id]
  who.pack[id] = (who.pack[id] or 0) + 1
  local worn = kind.slot and hero.worn(who, kind.slot)
  if kind.slot and (not worn or worn.grade < kind.grade) then
    who.worn[kind.slot] = id
    return true
  end
  return false
end

---@param who table
---@param slot string
---@return table?
function hero.worn(who, slot)
  return catalogue.kinds[who.worn[slot] or ""]
end

---@param run table
---@param class_id string
---@return table
function hero.make(run, class_id)
  local class = classes.by_id[class_id]
  local trait = dice.pick(run, TRAITS)
  local who = {
    id = "hero", class = class_id, name = dice.pick(run, NAMES) .. " " .. dice.pick(run, SURNAMES), trait = trait.name,
    max_health = class.health + dice.roll(run, 0, HEALTH_SPREAD),
    might = class.might, aim = class.aim, cells = class.cells,
    level = 1, experience = 0, pack = {}, worn = {}, poison = 0, haste = 0, tracking = 0,
  }
  who[trait.stat] = who[trait.stat] + trait.by
  who.health = who.max_health
  for _, id in ipairs(class.kit) do
    hero.give(who, id)
  end
  return who
end

---Returns the experience that the next level takes.
---@param who table
---@return integer
function hero.next_level(who)
  return FIRST_LEVEL + MORE_PER_LEVEL * (who.level - 1)
end

---Returns the health that was gained.
---@param who table
---@param amount number
---@return integer
function hero.heal(who, amount)
  local gained = math.min(math.floor(amount), who.max_health - who.health)
  who.health = who.health + gained
  return gained
end

---@param who table
---@param experience integer
function hero.gain_experience(who, experience)
  who.experience = who.experience + experience
  while who.experience >= hero.next_level(who) do
    who.experience = who.experience - hero.next_level(who)
    who.level = who.level + 1
    who.max_health = who.max_health + HEALTH_PER_LEVEL
    hero.heal(who, HEALTH_PER_LEVEL)
    if who.level % 3 == 0 then
      who.might = who.might + 1
      who.aim = who.aim + 1
    end
    journal.say("news", "You reach level %d.", who.level)
    fx.play("derelict:promote", grid.point(who))
  end
end

return hero
