-- The lists of what can be built. Each row is also its own queue: a count, and a gauge for the first.

local sides = require("lib.sides")
local units = require("lib.units")

local sidebar = {}

local WIDTH = 408
local ROW = 54
local FRAME = 30
local X = 1920 - WIDTH - 6
local TOP = 84
local UNAFFORDABLE_COLOR = "#8a7480"
local GAUGE_STEPS = 64

define.action("orrery:sidebar", { title = "Sidebar", keys = { "B" } })

-- Returns how many of each kind wait, and how far on the first is.
local function queues(side)
  local counts = {}
  local progress = {}
  local function add(kind, done)
    counts[kind] = (counts[kind] or 0) + 1
    progress[kind] = math.max(progress[kind] or 0, done)
  end
  for _, site in ipairs(side.sites) do
    if site.alive then
      add(site.kind, site.data.progress)
    end
  end
  for _, job in ipairs(side.jobs) do
    add(job.kind, job.progress)
  end
  return counts, progress
end

-- `queued` and `progress` are nil if none of the kind is being built.
local function row_for(side, spec, queued, progress)
  local row = {
    text = spec.label or spec.title,
    detail = spec.minerals .. "/" .. spec.energy,
    note = ("%s\n%d minerals, %d energy, %d s\n%s")
      :format(spec.title, spec.minerals, spec.energy, spec.seconds, spec.about),
    sprite = "orrery:" .. side.team .. "_" .. (spec.gun or spec.name), frame = 1,
    order = spec.tag == "ship" and "orrery:launch" or "orrery:build", other = "orrery:cancel", value = spec.id,
  }
  if queued then
    row.detail = "× " .. queued
    row.gauge = math.floor(progress * GAUGE_STEPS) / GAUGE_STEPS
  elseif sides.cannot_afford(side, spec) then
    row.color = UNAFFORDABLE_COLOR
  end
  return row
end

---@param player Player
---@param side table
function sidebar.show(player, side)
  local rows = { building = {}, ship = {} }
  local counts, progress = queues(side)
  for _, spec in ipairs(units.list) do
    if spec.minerals then
      table.insert(rows[spec.tag], row_for(side, spec, counts[spec.id], progress[spec.id]))
    end
  end
  local y = TOP
  for _, tag in ipairs{ "building", "ship" } do
    local height = #rows[tag] * ROW + FRAME
    panel.show(tag .. player.id, {
      x = X, y = y, width = WIDTH, height = height, rows = rows[tag],
      action = "orrery:sidebar", open = true, player = player,
    })
    y = y + height + 6
  end
end

---@param player Player
function sidebar.remove(player)
  panel.remove("building" .. player.id)
  panel.remove("ship" .. player.id)
end

return sidebar
