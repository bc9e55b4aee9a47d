-- A game with ships, lives, a status bar and results. A boss rush is:
--
--   game.begin{ lives = 3 }
--   for _, id in ipairs(lookup.all("boss")) do sections.play(id) end
--   game.finish("victory")
--
-- `state.game` is set from `begin` on. rules/lives.lua and rules/hud.lua do the rest.

local cues = require("lib.cues")
local damage = require("lib.damage")
local pilots = require("lib.pilots")
local results = require("lib.results")
local sections = require("lib.sections")
local ships = require("lib.ships")

local game = {}

local DEFAULT_LIVES = 3
local BONUS_PER_LIFE = 2000
local MOST_LIVES_COUNTED = 5
local NO_MISS_BONUS = 10000
local SECONDS_BEFORE_RESULTS = 1.5
local SECONDS_AFTER_RESULTS = 1
local COUNTDOWN = 9
local SAFE_SECONDS = 3

---Gives every player, and any who joins later, lives and a ship. The game is lost when all are out of lives,
---and of continues.
---@param options? { lives: integer?, continues: integer?, background: string?, scroll: number?, music: string? }
function game.begin(options)
  options = options or {}
  state.game = { lives = math.max(1, math.floor(options.lives or DEFAULT_LIVES)), continues = options.continues or 0 }
  sections.set_scenery{
    background = options.background or "base:space", scroll = options.scroll or 240, music = options.music,
  }
  for _, player in ipairs(world.players()) do
    pilots.of(player).lives = state.game.lives
    ships.launch(player)
  end
end

---Tells whether a game has begun, and is neither won nor lost.
---@return boolean
function game.is_on()
  return state.game ~= nil and state.game.outcome == nil
end

---Returns what a pilot earns for finishing a stage.
---@param pilot Pilot
---@return number
function game.bonus(pilot)
  local bonus = BONUS_PER_LIFE * math.min(pilot.lives, MOST_LIVES_COUNTED)
  if pilot.stage_deaths == 0 then
    bonus = bonus + NO_MISS_BONUS
  end
  return bonus
end

local function show_victory(title, music)
  sections.stop()
  world.clear_bullets{ team = "enemy" }
  audio.music(music or "base:results")
  world.scroll(900, { fade = 3 })
  for _, ship in ipairs(world.find{ with = "base:ship" }) do
    ship.hitbox = nil
    ship:remove("base:weapon")
    ship:move{ vx = -150, ax = 1500 }
  end
  for _, player in ipairs(world.players()) do
    cues.disarm(player)
  end
  wait(SECONDS_BEFORE_RESULTS)
  results.show(title or "VICTORY", { bonus = game.bonus, final = true })
end

local function show_defeat(title)
  audio.music("base:defeat", { fade = 0.5 })
  wait(SECONDS_BEFORE_RESULTS)
  sections.stop()
  world.clear_bullets()
  fx.glare("#000000", 0.8)
  results.show(title or "GAME OVER", { color = "#ff5a4d", final = true })
end

---Shows the results, and ends the match a few seconds later. It returns at once, and only the first call counts.
---@param outcome string "defeat", or any other word for a game that was won.
---@param title? string
---@param music? string For a game that was won.
function game.finish(outcome, title, music)
  if not game.is_on() then
    return
  end
  state.game.outcome = outcome
  world.task(function()
    wait() -- the caller may be the section that is about to be stopped
    if outcome == "defeat" then
      show_defeat(title)
    else
      show_victory(title, music)
    end
    wait(SECONDS_AFTER_RESULTS)
    results.refresh()
    world.finish(outcome)
  end)
end

local function draw_countdown(seconds_left)
  hud.box("continue.panel", {
    x = 960, y = 300, width = 1140, height = 372, align = "center", color = "#0b1020e8", layer = 10,
  })
  local lines = {
    { text = "CONTINUE?  " .. seconds_left, y = 336, large = true, scale = 6, color = "#ffc94d" },
    { text = "Press {base:fire} to go on from the last checkpoint", y = 486 },
    { text = "Scores start again. Continues left: " .. state.game.continues, y = 540, color = "#8fa3bf" },
    { text = "Or press {base:moonlet} to end the run with this score", y = 594 },
  }
  if state.campaign and world.options.difficulty == "normal" then
    lines[#lines + 1] = { text = "Too hard? Choose Easy under Games, on the title", y = 702, color = "#dff4ff" }
  end
  for i, line in ipairs(lines) do
    line.x = 960
    line.align = "center"
    line.layer = 11
    hud.text("continue." .. i, line)
  end
end

-- Waits, and tells whether a player chose to go on before the countdown ended.
local function count_down()
  for seconds_left = COUNTDOWN, 1, -1 do
    draw_countdown(seconds_left)
    audio.play("base:tally", { pitch = 0.7 })
    local deadline = world.time + 1
    while world.time < deadline do
      local pressed, _, action = wait_for("action_pressed", { timeout = deadline - world.time })
      if pressed and (action == "base:fire" or action == "base:moonlet") then
        return action == "base:fire"
      end
    end
  end
  return false
end

local function use_continue()
  state.game.continues = state.game.continues - 1
  pilots.clear_scores()
  sections.stop()
  world.clear_bullets()
  fx.glare("#000000", 0.8)
  for _, player in ipairs(world.players()) do
    pilots.of(player).lives = state.game.lives
    damage.protect(ships.launch(player), SAFE_SECONDS)
  end
  emit("base:continued")
end

---Asks the players whether to go on, now that all are out of ships. It returns at once, and later either
---emits `base:continued` or loses the game.
function game.offer_continue()
  if state.game.continues < 1 then
    game.finish("defeat")
    return
  end
  state.game.asking = true
  hud.clear("banner.hint")
  world.task(function()
    wait(SECONDS_BEFORE_RESULTS) -- the players are still firing
    local wanted = count_down()
    hud.clear("continue.")
    state.game.asking = nil
    if wanted and game.is_on() then
      use_continue()
    else
      game.finish("defeat")
    end
  end)
end

return game
