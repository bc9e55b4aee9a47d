local bestiary = require("lib.bestiary")

local help = {}

local HEADING = "#ffd648"
local PAGE = {
  { text = "The way out", color = HEADING },
  { text = "Find each deck's keycard, and take its lift. On the fifth is a pod. Nothing moves until you do." },
  { text = "Death is final. Every turn is saved, so leave when you like, and start the game again to go on." },
  { text = "Controls", color = HEADING },
  { text = "{up} {left} {down} {right}: walk, open a door, or strike." },
  { text = "{derelict:fire}: fire at the marked enemy. {derelict:target}: mark the next." },
  { text = "{derelict:wait}: wait, or take the lift. {derelict:explore}: explore." },
  { text = "{derelict:pack} {derelict:map} {derelict:log}: inventory, map and messages, at no cost." },
  { text = "Click a place to go there, an enemy to attack it, or yourself to wait. The wheel zooms." },
  { text = "The menu's button is in the top right corner. On a touch screen, tap, drag to walk, and pinch to zoom." },
  { text = "Staying alive", color = HEADING },
  {
    text = "Wounds do not heal by waiting. In the dark, monsters see farther than you."
      .. " One that has not noticed you takes double damage.",
  },
  { text = "What is aboard", color = HEADING },
}

---@param player Player
function help.show(player)
  local rows = { unpack(PAGE) }
  for _, id in ipairs(bestiary.order) do
    local kind = bestiary.kinds[id]
    rows[#rows + 1] = { text = kind.name:gsub("^%l", string.upper) .. ". " .. kind.note, sprite = kind.portrait }
  end
  panel.show("help", {
    title = "Help", x = 432, y = 108, width = 1092, height = 762,
    action = "derelict:help", modal = true, rows = rows, player = player,
  })
end

return help
