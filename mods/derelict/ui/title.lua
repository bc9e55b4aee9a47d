-- What is shown while there is no run: the choice of a class, or why there can be none.

local classes = require("classes")

local title = {}

local NOTICES = {
  newer = "Your saved run is from a newer version of Derelict, and has been left as it is. "
    .. "Ask the host to update the mod.",
  elsewhere = "Your run has been opened in another match, and goes on there. To bring it here, "
    .. "leave and start the game again.",
}

---@param player Player
function title.show(player)
  hud.sprite("wreck", { sprite = "derelict:wreck", x = 0, y = 0, player = player })
  hud.text("title", {
    text = "DERELICT", large = true, scale = 9, x = 120, y = 60, color = "#d8e8e8", layer = 1, player = player,
  })
  hud.text("story", {
    text = "The Halcyon has been silent for nine years.\nYour shuttle is wrecked. Five decks down is one escape pod.",
    x = 126, y = 246, color = "#a4c0d0", layer = 1, player = player,
  })
  if state.phase == "muster" then
    local rows = {}
    for i, class in ipairs(classes.list) do
      rows[i] = {
        text = class.name, detail = class.health .. "+ health", note = class.note, sprite = class.sprite,
        order = "derelict:enlist", value = class.id,
      }
    end
    panel.show("muster", {
      title = "Who goes aboard?", x = 120, y = 750, width = 570,
      height = 246, modal = true, rows = rows, player = player,
    })
  elseif NOTICES[state.phase] then
    panel.show("notice", {
      x = 120, y = 810, width = 1080, height = 150, rows = { { text = NOTICES[state.phase] } }, player = player,
    })
  end
end

return title
