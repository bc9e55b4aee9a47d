-- The maps, the enemies in sight, and a button for all that a key can do.

local actions = require("lib.actions")
local bestiary = require("lib.bestiary")
local grid = require("lib.grid")
local sight = require("lib.sight")

local sidebar = {}

local X = 1536
local WIDTH = 372
local ROW, FRAME = 54, 30 -- a panel's heights
local MOST_FOES = 5

local function button(name, label, disabled)
  return { text = ("%s [{derelict:%s}]"):format(label, name), order = "derelict:" .. name, disabled = disabled }
end

local function show_foes(player, foes, target)
  local rows = {}
  for i = 1, math.min(#foes, MOST_FOES) do
    local foe = foes[i]
    local kind = bestiary.kinds[foe.kind]
    rows[i] = {
      text = kind.name:gsub("^%l", string.upper), detail = tostring(foe.health), note = kind.note,
      sprite = kind.portrait, gauge = foe.health / kind.health,
      color = foe == target and "#ffd648" or "#d8e8e8", order = "derelict:aim", value = tostring(i),
    }
  end
  if #rows == 0 then
    panel.remove("foes")
    return
  end
  panel.show("foes", { x = X, y = 276, width = WIDTH, height = FRAME + ROW * #rows, rows = rows, player = player })
end

---@param player Player
---@param run table
function sidebar.show(player, run)
  local foes = sight.foes(run)
  local target = sight.target(run)
  local leaving = run.hero.pack.keycard and grid.steps(run.hero, run.deck.lift) == 0
  local rows = {
    button("explore", "Explore", target ~= nil), button("fire", "Fire", actions.cannot_shoot(run, target) ~= nil),
    button("wait", leaving and "Leave" or "Wait"),
    button("pack", "Inventory"), button("map", "Map"), button("log", "Messages"), button("help", "Help"),
  }
  local height = FRAME + ROW * #rows
  panel.show("buttons", { x = X, y = 1068 - height, width = WIDTH, height = height, rows = rows, player = player })
  panel.show("minimap", { map = true, x = X, y = 12, width = WIDTH, height = 252, player = player })
  panel.show("map", {
    title = "Map: you are white, the lift blue, the keycard yellow",
    map = true, x = 432, y = 108, width = 1092, height = 762,
    action = "derelict:map", modal = true, player = player,
  })
  show_foes(player, foes, target)
end

return sidebar
