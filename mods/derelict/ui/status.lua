-- The hero's card, at the top left, and under it the deck's.

local classes = require("classes")
local decks = require("decks")
local hero = require("lib.hero")
local sight = require("lib.sight")

local status = {}

local LEFT, RIGHT = 33, 399
local LOW_HEALTH = 0.3
local PALE = "#d8e8e8"
local DIM = "#7294b0"
local GOLD = "#ffd648"
local RED = "#ff5848"
local UNSAVED = {
  full = "Not saved: the server's\nstore is full. Do not leave.",
  delayed = "Not saved yet: the server\ncannot write its database.",
}

local function conditions(run)
  local who = run.hero
  local lines = {}
  for name, left in pairs{ Poisoned = who.poison, Stim = who.haste, Tracker = who.tracking } do
    if left > 0 then
      lines[#lines + 1] = name .. " " .. left
    end
  end
  if not sight.in_light(run) then
    lines[#lines + 1] = "In the dark"
  end
  lines[#lines + 1] = UNSAVED[state.unsaved]
  return table.concat(lines, "\n")
end

local function objective(run)
  if not run.hero.pack.keycard then
    return "Find the keycard"
  end
  return run.depth == #decks and "Reach the pod" or "Reach the lift"
end

---@param player Player
---@param run table
function status.show(player, run)
  local who = run.hero
  local class = classes.by_id[run.hero.class]
  local function text(key, words, x, y, color, align)
    hud.text(key, { text = words, x = x, y = y, color = color, align = align, layer = 2, player = player })
  end
  local function gear(slot, x)
    local kind = hero.worn(who, slot)
    if kind then
      hud.sprite(slot, { sprite = kind.sprite, frame = 1, x = x, y = 195, layer = 2, player = player })
    end
  end
  local share = who.health / who.max_health
  hud.box("card", { x = 12, y = 12, width = 408, height = 336, color = "#0c0c1ce0", player = player })
  hud.sprite("portrait", { sprite = class.sprite, x = LEFT - 6, y = 27, layer = 2, player = player })
  text("name", who.name, LEFT + 78, 27, PALE)
  text("class", who.trait .. " " .. class.name:lower(), LEFT + 78, 63, DIM)
  text("health", ("Health %d/%d"):format(who.health, who.max_health), LEFT, 105, share <= LOW_HEALTH and RED or PALE)
  text("level", "Lv " .. who.level, RIGHT, 105, DIM, "right")
  hud.bar("life", {
    value = share, x = LEFT, y = 144, width = RIGHT - LEFT, height = 24, layer = 2, player = player,
    color = share <= LOW_HEALTH and RED or "#50dc84",
  })
  hud.bar("experience", {
    value = who.experience / hero.next_level(who), x = LEFT, y = 171, width = RIGHT - LEFT, height = 15, layer = 2,
    color = "#56b4e9", player = player,
  })
  gear("melee", LEFT)
  gear("gun", LEFT + 60)
  gear("armour", LEFT + 120)
  text("cells", who.cells .. " cells", RIGHT, 204, "#a8ecfc", "right")
  text("score", "Score " .. run.score, LEFT, 258, GOLD)
  text("turn", "Turn " .. run.turn, LEFT, 294, DIM)
  hud.box("place", { x = 12, y = 360, width = 408, height = 138, color = "#0c0c1ce0", player = player })
  text("depth", ("Deck %d of %d"):format(run.depth, #decks), LEFT, 375, DIM)
  text("deck", decks[run.depth].name, LEFT, 411, PALE)
  text("errand", objective(run), LEFT, 447, GOLD)
  text("conditions", conditions(run), LEFT, 510, "#ff8840")
end

return status
