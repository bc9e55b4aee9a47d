-- Keeps each player's screen up to date. Showing what has not changed sends nothing,
-- so all is simply shown again: that also serves after a reload, and for a player who returns.

local help = require("ui.help")
local selection = require("ui.selection")
local sidebar = require("ui.sidebar")
local sides = require("lib.sides")
local status = require("ui.status")

local function refresh(player)
  local side = sides.of(player)
  status.show(player, side)
  if side then
    sidebar.show(player, side)
  else
    sidebar.remove(player)
  end
end

on("mod_started", function()
  if world.game then
    panel.show("map", { map = true, x = 12, y = 708, width = 360, height = 360 })
    help.show()
    selection.show()
  end
end)

on("order", function(player, id)
  if id ~= "orrery:command" then
    refresh(player)
  end
end)

define.system("orrery:screens", {
  every = 0.5,
  run = function()
    if state.sides then
      status.show_shared()
      for _, player in ipairs(world.players()) do
        refresh(player)
      end
    end
  end,
})
