-- How a run ended. The client puts its rank and its buttons underneath.

local decks = require("decks")

local results = {}

local MIDDLE = 960
local TOP = 108
local FADE = 1.2 -- seconds, in which the last turn plays out

---@param player Player
---@param run table
function results.show(player, run)
  local won = run.outcome == "victory"
  local fate = "got away from the Halcyon."
  if not won then
    fate = ("was killed by %s\non deck %d, %s."):format(run.cause, run.depth, decks[run.depth].name)
  end
  local function line(key, widget)
    widget.x = MIDDLE
    widget.align = "center"
    widget.layer = 6
    widget.fade = FADE
    widget.player = player
    hud.text(key, widget)
  end
  hud.box("stone", {
    x = MIDDLE, y = TOP, width = 900, height = 336, align = "center",
    color = "#0c0c1cf0", layer = 5, fade = FADE, player = player,
  })
  line("verdict", {
    text = won and "ESCAPED" or "LOST", large = true, scale = 6, y = TOP + 12, color = won and "#7cd8c0" or "#ff5848",
  })
  line("fate", { text = run.hero.name .. " " .. fate, y = TOP + 144, color = "#d8e8e8" })
  line("deeds", {
    text = ("Level %d, %d kills, %d turns"):format(run.hero.level, run.kills, run.turn),
    y = TOP + 234, color = "#7294b0",
  })
  line("total", { text = "Score " .. run.score, y = TOP + 276, color = "#ffd648" })
end

return results
