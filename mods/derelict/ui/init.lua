-- Everything on the screen but the deck. It is all shown again after each turn, and only what differs is sent.

local help = require("ui.help")
local inventory = require("ui.inventory")
local log = require("ui.log")
local results = require("ui.results")
local sidebar = require("ui.sidebar")
local status = require("ui.status")
local title = require("ui.title")

local ui = {}

local PANELS = { "muster", "notice", "minimap", "buttons", "foes", "recent", "pack", "map", "log", "help" }

---@param run? table
function ui.show(run)
  local player = world.players()[1]
  if state.shown ~= state.phase or (run and run.outcome) then
    state.shown = state.phase
    hud.clear()
    for _, key in ipairs(PANELS) do
      panel.remove(key)
    end
    state.dressed = nil
  end
  if not player then
    return
  elseif not run then
    title.show(player)
    return
  elseif run.outcome then
    results.show(player, run)
    return
  end
  status.show(player, run)
  log.show(player, run)
  sidebar.show(player, run)
  inventory.show(player, run)
  -- `state.dressed` is the terrain for which the help was shown. It is new after a lift, a return or a reload.
  if state.dressed ~= state.stage.terrain then
    state.dressed = state.stage.terrain
    help.show(player)
  end
end

return ui
