-- The rules and the controls, on one page.

local help = {}

local HEADING = "#ffd648"

define.action("orrery:help", { title = "Help", keys = { "H" } })

local ROWS = {
  { text = "Destroy every other side's space stations.", color = HEADING },
  { text = "Mines circle planets, moons and asteroids, which are the richest.", sprite = "orrery:fx_minerals" },
  { text = "Collectors circle stars. Prices are minerals/energy.", sprite = "orrery:fx_energy" },
  { text = "You build and gather inside your rings. Further out, build a relay, and support ships to haul from it.",
    sprite = "orrery:blue_relay" },
  {
    text = "Storms scour ships, meteors burst, and the black hole devours."
      .. " At 13:00 the stars flare, and all stations burn.",
    sprite = "orrery:sky_black_hole",
  },
  { text = "Controls", color = HEADING },
  { text = "Select; all of a kind", detail = "Click or drag; double click" },
  { text = "Move, attack, guard, board or set a rally point", detail = "{orrery:command}" },
  { text = "Advance, and fight on the way", detail = "{orrery:advance}, then click" },
  { text = "Stop; unload a carrier", detail = "{orrery:stop}; {orrery:unload}" },
  { text = "Queue orders, or five ships", detail = "Hold Shift" },
  { text = "Take one off the queue", detail = "Right click its row" },
  { text = "Name a group; call it", detail = "Ctrl and a digit; the digit" },
  { text = "Look around; zoom", detail = "Arrows, edges or map; wheel" },
  { text = "Look at home; at trouble", detail = "{orrery:home}; {orrery:trouble}" },
  { text = "Hide the sidebar", detail = "{orrery:sidebar}" },
  { text = "On a touch screen", color = HEADING },
  { text = "Select; select many", detail = "Tap; hold, then drag" },
  { text = "Send ships; select none", detail = "Tap a place; hold there" },
  { text = "Guard or board; set a rally point", detail = "Hold on it" },
  { text = "Look around; zoom", detail = "Drag; pinch" },
}

---Gives every player the help panel.
function help.show()
  panel.show("help", {
    title = "Orrery", action = "orrery:help", modal = true, x = 384, y = 132, width = 1110, height = 834, rows = ROWS,
  })
end

return help
