-- The status bar, with a bay for each of four players, and a boss's health bar.

local chain = require("lib.chain")
local pilots = require("lib.pilots")
local weapons = require("lib.weapons")

local BAYS, BAY_WIDTH = 4, 480
local TOP = 1032
local TEXT_Y = TOP + 9
local DIM, FULL = "#3d4a63", "#ffffff"

-- Showing a widget costs far more than remembering what it shows.
local function changed(key, value)
  local news = state.shown[key] ~= value
  state.shown[key] = value
  return news
end

local function draw_player(key, left, player)
  local pilot, livery = pilots.of(player), pilots.livery(player)
  if changed(key .. "lives", pilot.lives) then
    hud.sprite(key .. "icon", { sprite = "base:icon_life", frame = livery.number, x = left + 21, y = TOP + 15 })
    hud.text(key .. "lives", { text = math.min(pilot.lives, 99), x = left + 75, y = TEXT_Y, color = livery.color })
  end
  if changed(key .. "score", pilot.score) then
    hud.text(key .. "score", { text = ("%07d"):format(math.floor(pilot.score)), x = left + 129, y = TEXT_Y })
  end
  local factor = chain.factor(pilot)
  if changed(key .. "chain", factor) then
    hud.text(key .. "chain", { text = factor > 1 and "CHAIN x" .. factor or "", x = left + 129, y = TOP - 39, color = livery.color })
  end
  local weapon = player.entity and player.entity:get("base:weapon")
  local steps = weapon and weapons.steps(weapon.charge) or 0
  if not changed(key .. "charge", pilot.lives > 0 and steps) then
    return
  elseif pilot.lives > 0 then
    hud.bar(key .. "charge", {
      value = steps / weapons.CHARGE_STEPS, segments = weapons.CHARGE_STEPS, x = left + 279, y = TOP + 15, width = 180, height = 24,
      color = steps == weapons.CHARGE_STEPS and FULL or livery.color,
    })
  else
    hud.text(key .. "charge", { text = "NO SHIPS", x = left + 459, y = TEXT_Y, align = "right", color = "#ff5a4d" })
  end
end

local function draw_bay(bay, player)
  local key, left = "status." .. bay .. ".", BAY_WIDTH * (bay - 1)
  local occupant = player or false
  if state.bays[bay] ~= occupant then
    state.bays[bay], state.shown = occupant, {}
    hud.clear(key)
    if not player then
      hud.text(key .. "free", {
        text = "PLAYER " .. bay, x = left + BAY_WIDTH / 2, y = TEXT_Y, align = "center", color = DIM,
      })
    end
  end
  if player then
    draw_player(key, left, player)
  end
end

define.system("base:status_bar", {
  every = 0.1,
  run = function()
    if not state.game then
      return
    end
    if not state.bays then
      state.bays = {}
      hud.sprite("status.bar", { sprite = "base:hud_bar", y = TOP, layer = -1 })
    end
    local seated = {}
    for _, player in ipairs(world.players()) do
      seated[player.id] = player
    end
    for bay = 1, BAYS do
      draw_bay(bay, seated[bay])
    end
  end,
})

define.system("base:boss_bar", {
  with = { "base:boss", "base:health" },
  every = 0.2,
  run = function(bosses)
    local current, max, title = 0, 0, ""
    for _, entity in ipairs(bosses) do
      local boss, health = entity:get("base:boss"), entity:get("base:health")
      if boss.phase > 0 then
        current, max, title = current + health.current, max + health.max, title == "" and boss.title or title
      end
    end
    if current > 0 then
      hud.text("boss.name", { text = title:upper(), x = 960, y = 12, align = "center", fade = 0.5 })
      hud.bar("boss.health", {
        value = current / max, x = 960, y = 51, width = 900, height = 24, align = "center", color = "#ff5a4d",
        fade = 0.5,
      })
    elseif state.boss_bar then
      hud.clear("boss.")
    end
    state.boss_bar = current > 0
  end,
})
