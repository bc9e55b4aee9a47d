-- The game base:endless: random waves from the right, which grow harder until every ship is lost.
-- It sends any enemy that has a `threat`, and every boss in turn. `state.endless` is the number of the wave.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local game = require("lib.game")
local sections = require("lib.sections")

local WAVE_SECONDS = 14
local FIRST_BUDGET, BUDGET_PER_WAVE = 14, 4 -- in drones
local PRESSURE_PER_WAVE = 0.04 -- on the health of large enemies and bosses
local WAVES_PER_BOSS = 8
local LARGEST_GROUP = 7
local CARGO = {
  "base:power", "base:crystal_straight", "base:speed",
  "base:missile", "base:crystal_bounce", "base:shield", "base:guard",
}

-- The most dangerous enemies come only later.
local function pool(wave)
  local enemies = {}
  for _, id in ipairs(lookup.all("enemy")) do
    local threat = lookup.enemy(id).threat
    if threat and threat <= 1 + wave then
      enemies[#enemies + 1] = { id = id, threat = threat }
    end
  end
  return enemies
end

local function send_group(enemy, count)
  local y = math.random(200, 830)
  if enemy.threat > 1 or count < 3 then
    formations.scatter(enemy.id, { count = count, seconds = count * 0.6 })
  elseif math.random() < 0.5 then
    formations.wedge(enemy.id, { y = math.max(300, math.min(y, 730)), ranks = math.floor(count / 2) })
  else
    formations.file(enemy.id, { y = y, count = count })
  end
end

define.wave("base:endless", {
  linger = 3,
  run = function()
    local wave = state.endless or 1
    local enemies = pool(wave)
    local for_difficulty = difficulty.pick(0.7, 1, 1.3)
    local for_players = 0.75 + 0.25 * difficulty.players()
    local budget = (FIRST_BUDGET + BUDGET_PER_WAVE * wave) * for_difficulty * for_players
    local cargo = CARGO[(wave - 1) % #CARGO + 1]
    spawn("base:courier", { x = field.ENTRY, y = math.random(250, 780), data = { cargo = cargo } })
    local left = budget
    while left > 0 do
      local enemy = enemies[math.random(#enemies)]
      local most = budget / 4 / enemy.threat -- a group takes up to a quarter of the budget
      local count = math.ceil(math.min(math.random(3, LARGEST_GROUP), most))
      send_group(enemy, count)
      left = left - count * enemy.threat
      wait(WAVE_SECONDS * count * enemy.threat / budget)
    end
  end,
})

local function start_wave(wave)
  state.pressure = 1 + PRESSURE_PER_WAVE * (wave - 1)
  state.endless = wave
  hud.text("endless", { text = "WAVE " .. wave, x = 30, y = 24 })
  local stages = lookup.all("stage")
  local bosses = lookup.all("boss")
  local round = math.floor((wave - 1) / WAVES_PER_BOSS)
  local stage = lookup.stage(stages[round % #stages + 1])
  sections.set_scenery({ background = stage.background, music = stage.music, scroll = 240 + 10 * wave }, 2)
  if wave % WAVES_PER_BOSS == 0 and #bosses > 0 then
    sections.start(bosses[round % #bosses + 1])
  else
    sections.start("base:endless")
  end
end

on("base:section_ended", function()
  if state.endless and game.is_on() then
    start_wave(state.endless + 1)
  end
end)

define.game("base:endless", {
  title = "Endless",
  description = "Random waves that grow harder and never stop, with a boss after every seven. How long can you last?",
  players = { min = 1, max = 4 },
  options = { difficulty = "normal", lives = 3, friendly_fire = false },
  choices = { difficulty = { "easy", "normal", "hard" } },
  boards = { "difficulty" },
  run = function(options)
    game.begin{ lives = options.lives }
    banner.title("Endless", "LAST AS LONG AS YOU CAN")
    start_wave(1)
  end,
})
