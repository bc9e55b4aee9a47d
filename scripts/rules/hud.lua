-- The status bar, and a boss's health bar. The status bar has a section, called a bay, for each of four players.

local chain = require("lib.chain")
local pilots = require("lib.pilots")
local weapons = require("lib.weapons")

local BAYS = 4
local BAY_WIDTH = 480
local TOP = 1032
local TEXT_Y = TOP + 9
local DIM = "#3d4a63"
local FULL = "#ffffff"

local function draw_charge(id, left, color, steps)
  if steps then
    hud.bar(id, {
      value = steps / weapons.CHARGE_STEPS, segments = weapons.CHARGE_STEPS,
      x = left + 279, y = TOP + 15, width = 180, height = 24,
      color = steps == weapons.CHARGE_STEPS and FULL or color,
    })
  else
    hud.text(id, { text = "NO SHIPS", x = left + 459, y = TEXT_Y, align = "right", color = "#ff5a4d" })
  end
end

-- Returns how many steps of the charge gauge are filled, or false for a player who has no ships left.
local function charge_steps(player, pilot)
  if pilot.lives <= 0 then
    return false
  end
  local ship = player.entity
  local weapon = ship and ship:get("base:weapon")
  return weapon and weapons.steps(weapon.charge) or 0
end

-- A bay remembers what it shows, which costs far less than showing it again.
local function draw_player(bay, player)
  local pilot = pilots.of(player)
  local key = bay.key
  local left = bay.left
  local color = bay.color
  if bay.lives ~= pilot.lives then
    bay.lives = pilot.lives
    hud.text(key .. "lives", { text = math.min(pilot.lives, 99), x = left + 75, y = TEXT_Y, color = color })
  end
  if bay.score ~= pilot.score then
    bay.score = pilot.score
    hud.text(key .. "score", { text = ("%07d"):format(math.floor(pilot.score)), x = left + 129, y = TEXT_Y })
  end
  local factor = chain.factor(pilot)
  if bay.factor ~= factor then
    bay.factor = factor
    local text = factor > 1 and "CHAIN x" .. factor or ""
    hud.text(key .. "chain", { text = text, x = left + 129, y = TOP - 39, color = color })
  end
  local steps = charge_steps(player, pilot)
  if bay.steps ~= steps then
    bay.steps = steps
    draw_charge(key .. "charge", left, color, steps)
  end
end

local function open_bay(number, player)
  local bay = { player = player, key = "status." .. number .. ".", left = BAY_WIDTH * (number - 1) }
  hud.clear(bay.key)
  if player then
    local livery = pilots.livery(player)
    bay.color = livery.color
    hud.sprite(bay.key .. "icon", { sprite = "base:icon_life", frame = livery.number, x = bay.left + 21, y = TOP + 15 })
  else
    hud.text(bay.key .. "free", {
      text = "PLAYER " .. number, x = bay.left + BAY_WIDTH / 2, y = TEXT_Y, align = "center", color = DIM,
    })
  end
  return bay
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
    local bays = state.bays
    for number = 1, BAYS do
      local player = seated[number]
      if not bays[number] or bays[number].player ~= player then
        bays[number] = open_bay(number, player)
      end
      if player then
        draw_player(bays[number], player)
      end
    end
  end,
})

define.system("base:boss_bar", {
  with = { "base:boss", "base:health" },
  every = 0.2,
  run = function(bosses)
    local current = 0
    local max = 0
    local title = ""
    for _, entity in ipairs(bosses) do
      local boss = entity:get("base:boss")
      local health = entity:get("base:health")
      if boss.phase > 0 then
        current = current + health.current
        max = max + health.max
        if title == "" then
          title = boss.title
        end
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
