-- Words across the screen, which go away by themselves.

local banner = {}

local CENTRE = 960
local LETTER_WIDTH = 15 -- in the large font, at a scale of 1

local function show_for(group, seconds)
  hud.clear(group)
  state.banners = state.banners or {}
  state.banners[group] = world.time + seconds
end

---Returns the greatest scale, up to 6, at which capitals in the large font fit a width.
---@param text string
---@param width number
---@return integer
function banner.scale_to_fit(text, width)
  return math.max(2, math.min(6, math.floor(width / (LETTER_WIDTH * #text))))
end

---Names a stage, or anything else that begins.
---@param title string
---@param caption? string A small line above it.
function banner.title(title, caption)
  show_for("banner.title", 3.5)
  hud.text("banner.title.caption", {
    text = caption or "", x = CENTRE, y = 246, align = "center", color = "#ffc94d", fade = 0.4,
  })
  hud.text("banner.title.text", {
    text = title, x = CENTRE, y = 288, align = "center", large = true,
    scale = banner.scale_to_fit(title, 2 * CENTRE), fade = 0.8,
  })
end

---Shows a line of advice. An action's id in braces shows each player's own binding.
---@param text string
---@param seconds? number
function banner.hint(text, seconds)
  if state.game and state.game.asking then
    return -- nobody has a ship to follow it with
  end
  show_for("banner.hint", seconds or 5)
  hud.text("banner.hint", { text = text, x = CENTRE, y = 96, align = "center", color = "#dff4ff", fade = 0.3 })
end

---Shows a line of advice, unless it has been shown in this match before.
---@param text string
function banner.teach(text)
  state.taught = state.taught or {}
  if not state.taught[text] then
    state.taught[text] = true
    banner.hint(text, 6)
  end
end

---Tells the players that a continue would now go on from here.
function banner.checkpoint()
  show_for("banner.checkpoint", 2.5)
  hud.text("banner.checkpoint", { text = "CHECKPOINT", x = 30, y = 24, color = "#7ee08a", fade = 0.3 })
end

---Sounds the siren, and names what is coming.
---@param name string
---@param seconds number
function banner.warning(name, seconds)
  show_for("banner.title", seconds)
  audio.play("base:siren")
  fx.glare("#ff203030", 0.8)
  hud.box("banner.title.panel", {
    x = CENTRE, y = 330, width = 1020, height = 252, align = "center", color = "#2a0812d8", fade = 0.2,
  })
  hud.text("banner.title.text", {
    text = "WARNING", x = CENTRE, y = 360, align = "center", large = true, scale = 6, color = "#ff5a4d", layer = 1,
    blink = true,
  })
  hud.text("banner.title.caption", {
    text = name, x = CENTRE, y = 492, align = "center", large = true, layer = 1, fade = 1,
  })
  for _, x in ipairs{ CENTRE - 405, CENTRE + 405 } do
    hud.sprite("banner.title.sign" .. x, { sprite = "base:warning", x = x, y = 390, align = "center", layer = 1 })
  end
end

---Takes every banner down now.
function banner.clear()
  hud.clear("banner.")
  state.banners = nil
end

define.system("base:banners", {
  every = 0.1,
  run = function()
    if not state.banners then
      return
    end
    for group, deadline in pairs(state.banners) do
      if world.time >= deadline then
        hud.clear(group)
        state.banners[group] = nil
      end
    end
  end,
})

return banner
