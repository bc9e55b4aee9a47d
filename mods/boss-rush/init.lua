-- Every boss in turn, against the clock: perilune --game boss-rush:rush
-- It finds the bosses by looking them up, so it has those of any mod that extends this game too.

local banner = require("base:lib.banner")
local field = require("base:lib.field")
local game = require("base:lib.game")
local pilots = require("base:lib.pilots")
local sections = require("base:lib.sections")

local SUPPLIES = { "base:power", "base:missile", "base:power", "base:shield" }
local SECONDS_TO_RESUPPLY = 7
local PAR_SECONDS = 90
local POINTS_PER_SECOND_SAVED = 200

-- A boss is fought where its stage would have it.
local function scenery_of(boss)
  for _, id in ipairs(lookup.all("stage")) do
    local stage = lookup.stage(id)
    local background = stage.background
    for _, section in ipairs(stage.sections or {}) do
      local wave = lookup.wave(section)
      if wave and wave.background then
        background = wave.background
      end
      if section == boss then
        return { background = background, scroll = 120 }
      end
    end
  end
  return {}
end

define.wave("boss-rush:supplies", {
  run = function()
    for i, pickup in ipairs(SUPPLIES) do
      for _, player in ipairs(world.players()) do
        spawn(pickup, { x = 500 + 130 * i, y = field.MIDDLE - 300 + 120 * player.id })
      end
    end
    wait(SECONDS_TO_RESUPPLY)
  end,
})

define.system("boss-rush:clock", {
  every = 0.1,
  run = function(_, dt)
    if state.fighting then
      state.seconds = state.seconds + dt
      hud.text("clock", { text = ("%d:%04.1f"):format(state.seconds / 60, state.seconds % 60), x = 24, y = 18 })
    end
  end,
})

local function fight(boss)
  local began = state.seconds
  state.fighting = true
  sections.play(boss)
  state.fighting = false
  state.beaten = state.beaten + 1

  local seconds_saved = math.floor(PAR_SECONDS - (state.seconds - began))
  local bonus = POINTS_PER_SECOND_SAVED * math.max(0, seconds_saved)
  banner.hint(("Time bonus %d"):format(bonus), 3)
  for _, player in ipairs(world.players()) do
    pilots.award(player, bonus)
  end
end

define.game("boss-rush:rush", {
  title = "Boss rush",
  description = "Every boss in turn, against the clock, with supplies in between.",
  players = { min = 1, max = 4 },
  options = { difficulty = "normal", lives = 3 },
  choices = { difficulty = { "easy", "normal", "hard" } },
  boards = { "difficulty" },
  run = function(options)
    state.beaten = 0
    state.seconds = 0
    game.begin{ lives = options.lives }
    local bosses = lookup.all("boss")
    for number, boss in ipairs(bosses) do
      sections.set_scenery(scenery_of(boss), 1.5)
      banner.title(lookup.boss(boss).title or boss, ("BOSS %d OF %d"):format(number, #bosses))
      sections.play("boss-rush:supplies")
      fight(boss)
    end
    game.finish("victory", "ALL BEATEN")
  end,
})
