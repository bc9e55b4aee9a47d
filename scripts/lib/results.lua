-- The table of scores at the end of a stage or a game. It stays above y 800: clients put their menu below that.

local banner = require("lib.banner")
local pilots = require("lib.pilots")

local results = {}

local CENTRE, WIDTH = 960, 1260
local MIDDLE = 474
local HEADER_HEIGHT, ROW_HEIGHT, FOOTER_HEIGHT = 228, 66, 120
local ICON_X, NAME_X = 390, 456
local COLUMNS = { -- with their right edges
  { "KILLS", 855 }, { "CHAIN", 996 }, { "LOST", 1116 }, { "BONUS", 1305 }, { "SCORE", 1530 },
}
local DIM, GOLD = "#8fa3bf", "#ffc94d"
local MAX_ROWS = 4
local TALLY_STEPS, TALLY_STEP_SECONDS = 24, 0.05

local function text(key, widget)
  widget.layer = 11
  hud.text("results." .. key, widget)
end

local function draw_frame(title, color, top, height)
  hud.box("results.panel", {
    x = CENTRE, y = top, width = WIDTH, height = height, align = "center", color = "#0b1020e8", layer = 10, fade = 0.3,
  })
  text("title", {
    text = title, x = CENTRE, y = top + 30, align = "center", large = true, scale = banner.scale_to_fit(title, WIDTH - 60), color = color,
  })
  for _, column in ipairs(COLUMNS) do
    text(column[1], { text = column[1], x = column[2], y = top + HEADER_HEIGHT - 54, align = "right", color = DIM })
  end
end

-- The bonus is counted into the score as `share` goes from 0 to 1.
local function draw_row(i, row, y, share)
  local counted = math.floor(row.bonus * share)
  hud.sprite("results.icon" .. i, {
    sprite = "base:icon_life", frame = row.livery.number, x = ICON_X, y = y + 6, layer = 11,
  })
  text("name" .. i, { text = row.name, x = NAME_X, y = y, color = row.livery.color })
  for j, value in ipairs{ row.kills, row.chain, row.deaths, counted, row.score + counted } do
    text(i .. "." .. j, { text = value, x = COLUMNS[j][2], y = y, align = "right" })
  end
  return row.score + counted
end

---Shows each player's results and counts their bonus in, which takes about two seconds. Call it from a task.
---@param title string
---@param options? { color: string?, bonus: (fun(pilot: Pilot): number)? }
function results.show(title, options)
  options = options or {}
  local rows = {}
  for i, player in ipairs(world.players()) do
    local pilot = pilots.of(player)
    local bonus = options.bonus and options.bonus(pilot) or 0
    rows[i] = i <= MAX_ROWS and {
      name = player.name, livery = pilots.livery(player),
      kills = pilot.kills, chain = pilot.best_chain, deaths = pilot.deaths, score = pilot.score, bonus = bonus,
    } or nil
    pilots.award(player, bonus)
    pilot.stage_deaths = 0
  end

  local height = HEADER_HEIGHT + ROW_HEIGHT * #rows + FOOTER_HEIGHT
  local top = MIDDLE - height / 2
  banner.clear()
  draw_frame(title, options.color or GOLD, top, height)
  for step = 0, TALLY_STEPS do
    local total = 0
    for i, row in ipairs(rows) do
      total = total + draw_row(i, row, top + HEADER_HEIGHT + ROW_HEIGHT * (i - 1), step / TALLY_STEPS)
    end
    text("total", { text = "TOTAL  " .. total, x = CENTRE, y = top + height - 96, align = "center", large = true })
    if options.bonus and step > 0 then
      audio.play("base:tally", { pitch = 1 + step / TALLY_STEPS / 2 })
    end
    wait(step == 0 and 0.8 or TALLY_STEP_SECONDS)
  end
end

---Takes the results down.
function results.hide()
  hud.clear("results.")
end

return results
