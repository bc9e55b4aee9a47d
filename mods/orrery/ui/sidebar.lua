-- The lists of what can be built. Each row is also its own queue: a count, and a gauge for the first.

local sides = require("lib.sides")
local units = require("lib.units")

local sidebar = {}

local WIDTH, ROW, FRAME = 408, 54, 30
local X, TOP = 1920 - WIDTH - 6, 84
local SHORT_COLOR = "#8a7480"

define.action("orrery:sidebar", { title = "Sidebar", keys = { "B" } })

-- Returns how many of each kind wait, and how far on the first is.
local function queues(side)
  local counts, progress = {}, {}
  local function add(kind, done)
    counts[kind], progress[kind] = (counts[kind] or 0) + 1, math.max(progress[kind] or 0, done)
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

---@param player Player
---@param side table
function sidebar.show(player, side)
  local rows, counts, progress = { building = {}, ship = {} }, queues(side)
  for _, spec in ipairs(units.list) do
    if spec.minerals then
      table.insert(rows[spec.tag], {
        text = spec.label or spec.title,
        detail = counts[spec.id] and "× " .. counts[spec.id] or spec.minerals .. "/" .. spec.energy,
        note = ("%s\n%d minerals, %d energy, %d s\n%s"):format(spec.title, spec.minerals, spec.energy, spec.seconds, spec.about),
        sprite = "orrery:" .. side.team .. "_" .. (spec.gun or spec.name), frame = 1,
        color = sides.lack(side, spec) and not counts[spec.id] and SHORT_COLOR or nil,
        gauge = progress[spec.id] and math.floor(progress[spec.id] * 64) / 64,
        order = spec.tag == "ship" and "orrery:launch" or "orrery:build", other = "orrery:cancel", value = spec.id,
      })
    end
  end
  local y = TOP
  for _, tag in ipairs{ "building", "ship" } do
    local height = #rows[tag] * ROW + FRAME
    panel.show(tag .. player.id, {
      x = X, y = y, width = WIDTH, height = height, rows = rows[tag], action = "orrery:sidebar", open = true, player = player,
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
