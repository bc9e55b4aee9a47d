-- A side's resources, the clock, the list of sides, and the line of news.

local advice = require("ui.advice")
local flare = require("sky.flare")
local shipyard = require("lib.shipyard")

local status = {}

local CENTRE = 940
local DIM = "#7294b0"
local RESOURCES = { { name = "minerals", color = "#7cd8c0", y = 27 }, { name = "energy", color = "#ffd648", y = 81 } }
local DEFEAT_SECONDS = 6 -- for which "DEFEAT" is shown while the match goes on

local function show_resources(player, side, key)
  hud.box(key .. "frame", { x = 12, y = 12, width = 360, height = 168, color = "#0c0c1cd8", player = player })
  for _, resource in ipairs(RESOURCES) do
    local name = resource.name
    local y = resource.y
    local color = resource.color
    hud.sprite(key .. name .. ".icon", { sprite = "orrery:fx_" .. name, x = 27, y = y, layer = 1, player = player })
    hud.text(key .. name, {
      text = math.floor(side[name]), x = 78, y = y - 3, color = color, layer = 1, player = player,
    })
    hud.text(key .. name .. ".income", {
      text = ("+%.1f"):format(side.income[name]), x = 354, y = y - 3,
      align = "right", color = DIM, layer = 1, player = player,
    })
    hud.bar(key .. name .. ".bar", {
      value = math.min(1, math.floor(46 * side[name] / math.max(side.capacity, 1)) / 46),
      x = 78, y = y + 30, width = 276, height = 12, color = color, layer = 1, player = player,
    })
  end
  local ships = #world.find{ team = side.team, with = "orrery:ship" }
  hud.text(key .. "fleet", {
    text = ("%s fleet  %d/%d"):format(side.name, ships, shipyard.MOST_SHIPS),
    x = 30, y = 132, color = side.color, layer = 1, player = player,
  })
end

local function result_title(player, side)
  if side then
    return "VICTORY"
  elseif player.team then
    return "DEFEAT"
  elseif state.ends then
    return "THE END"
  end
end

local function show_result(player, side)
  local title = result_title(player, side)
  if title and (state.ends or world.time < state.sides[player.team].fallen + DEFEAT_SECONDS) then
    hud.text("result" .. player.id, {
      text = title, x = 960, y = 240, align = "center", large = true, scale = 9, fade = 1,
      color = side and "#ffd648" or "#ec4034", player = player,
    })
  else
    hud.remove("result" .. player.id)
  end
end

local function news(side, notice)
  if state.ends then
    return ""
  elseif not side then
    return "You are watching."
  end
  return notice or advice.next(side)
end

---@param player Player
---@param side? table Nil for one who only watches.
function status.show(player, side)
  local key = "purse" .. player.id .. "."
  if side then
    show_resources(player, side, key)
  else
    hud.clear(key)
  end
  if state.ends or not side then
    show_result(player, side)
  end
  local notice
  if side and side.notice and world.time < side.notice.ends then
    notice = side.notice.text
  end
  hud.text("news", {
    text = news(side, notice),
    x = CENTRE, y = 90, align = "center", color = notice and "#ffd648" or "#d8e8e8", player = player,
  })
end

---Shows what is the same for all.
function status.show_shared()
  local seconds = math.floor(world.time)
  local late = world.options.flare and seconds >= flare.BEGINS - 60
  hud.text("clock", {
    text = ("%d:%02d"):format(math.floor(seconds / 60), seconds % 60),
    x = CENTRE, y = 6, align = "center", large = true,
    color = late and "#ff8840" or "#a4c0d0",
  })
  hud.text("help", { text = "{orrery:help}: help", x = 18, y = 666, color = DIM })
  for team, side in pairs(state.sides) do
    local name = side.player and side.player.name or side.name .. " AI"
    hud.text("roll." .. team, {
      text = side.fallen and name .. " (fallen)" or name,
      x = 30, y = 156 + 36 * side.number, color = side.fallen and "#4c688a" or side.color,
    })
  end
  if state.winner then
    hud.text("winner", {
      text = state.winner .. " holds the last station.", x = 960, y = 432, align = "center", fade = 1,
    })
  end
end

return status
