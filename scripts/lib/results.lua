-- The table of scores at the end of a stage or a game. It stays above y 800: clients put their menu below that.

local banner = require("lib.banner")
local pilots = require("lib.pilots")

local results = {}

local CENTRE = 960
local WIDTH = 1260
local MIDDLE = 474
local HEADER_HEIGHT = 228
local ROW_HEIGHT = 66
local FOOTER_HEIGHT = 156
local OTHERS_ABOVE_TOTAL = 60
local ICON_X = 390
local NAME_X = 456
local COLUMNS = {
  { title = "KILLS", right = 855 },
  { title = "CHAIN", right = 996 },
  { title = "LOST", right = 1116 },
  { title = "BONUS", right = 1305 },
  { title = "SCORE", right = 1530 },
}
local DIM = "#8fa3bf"
local GOLD = "#ffc94d"
local MAX_ROWS = 4
local TALLY_STEPS = 24
local TALLY_STEP_SECONDS = 0.05

local shown -- the sheet of results that is on the screen

local function text(key, widget)
  widget.layer = 11
  hud.text("results." .. key, widget)
end

local function draw_frame(title, color, top, height)
  hud.box("results.panel", {
    x = CENTRE, y = top, width = WIDTH, height = height, align = "center", color = "#0b1020e8", layer = 10, fade = 0.3,
  })
  text("title", {
    text = title, x = CENTRE, y = top + 30, align = "center", large = true,
    scale = banner.scale_to_fit(title, WIDTH - 60), color = color,
  })
  local y = top + HEADER_HEIGHT - 54
  for _, column in ipairs(COLUMNS) do
    text(column.title, { text = column.title, x = column.right, y = y, align = "right", color = DIM })
  end
end

local function draw_row(i, row, y, bonus, score)
  hud.sprite("results.icon" .. i, {
    sprite = "base:icon_life", frame = row.livery.number, x = ICON_X, y = y + 6, layer = 11,
  })
  text("name" .. i, { text = row.name, x = NAME_X, y = y, color = row.livery.color })
  for j, value in ipairs{ row.kills, row.chain, row.deaths, bonus, score } do
    text(i .. "." .. j, { text = value, x = COLUMNS[j].right, y = y, align = "right" })
  end
end

-- The total is the team's score, which is what goes on the board. What the rows lack of it, such as the points
-- of players who have left, gets a line of its own. The bonuses are counted in as `share` goes from 0 to 1.
local function draw_scores(sheet, share)
  local total = world.score
  local listed = 0
  for i, row in ipairs(sheet.rows) do
    local counted = math.floor(row.bonus * share)
    local to_come = row.bonus - counted
    local score = math.floor(row.pilot.score) - to_come
    draw_row(i, row, sheet.top + HEADER_HEIGHT + ROW_HEIGHT * (i - 1), counted, score)
    total = total - to_come
    listed = listed + score
  end
  local y = sheet.top + sheet.height - 96
  text("total", { text = ("TOTAL  %d"):format(total), x = CENTRE, y = y, align = "center", large = true })
  text("others", {
    text = total > listed and ("Others %d"):format(total - listed) or "",
    x = COLUMNS[#COLUMNS].right, y = y - OTHERS_ABOVE_TOTAL, align = "right", color = DIM,
  })
end

-- Awards each player's bonus, and returns a row for each that fits.
local function award_bonuses(bonus_of)
  local rows = {}
  for i, player in ipairs(world.players()) do
    local pilot = pilots.of(player)
    local bonus = bonus_of and bonus_of(pilot) or 0
    if i <= MAX_ROWS then
      rows[i] = {
        name = player.name, livery = pilots.livery(player), kills = pilot.kills, chain = pilot.best_chain,
        deaths = pilot.deaths, pilot = pilot, bonus = math.floor(bonus),
      }
    end
    pilots.award(player, bonus)
    pilot.stage_deaths = 0
  end
  return rows
end

---Shows each player's results and counts their bonus in, which takes about two seconds. Call it from a task.
---With `final`, no points are awarded after it.
---@param title string
---@param options? { color: string?, bonus: (fun(pilot: Pilot): number)?, final: boolean? }
function results.show(title, options)
  options = options or {}
  local rows = award_bonuses(options.bonus)
  state.scores_final = state.scores_final or options.final
  local height = HEADER_HEIGHT + ROW_HEIGHT * #rows + FOOTER_HEIGHT
  local sheet = { rows = rows, height = height, top = MIDDLE - height / 2 }
  shown = sheet
  banner.clear()
  draw_frame(title, options.color or GOLD, sheet.top, height)
  for step = 0, TALLY_STEPS do
    draw_scores(sheet, step / TALLY_STEPS)
    if options.bonus and step > 0 then
      audio.play("base:tally", { pitch = 1 + step / TALLY_STEPS / 2 })
    end
    wait(step == 0 and 0.8 or TALLY_STEP_SECONDS)
  end
end

---Brings the total up to date, for a mod that has changed `world.score` since it was shown.
function results.refresh()
  if shown then
    draw_scores(shown, 1)
  end
end

---Takes the results down.
function results.hide()
  shown = nil
  hud.clear("results.")
end

return results
