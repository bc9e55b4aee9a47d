-- The last few messages, and a panel of them all.

local journal = require("lib.journal")

local log = {}

local RECENT = 4

---@param player Player
---@param run table
function log.show(player, run)
  if state.logged == run.log[#run.log] and state.dressed == state.stage.terrain then
    return
  end
  state.logged = run.log[#run.log]
  local rows = {}
  for i, line in ipairs(run.log) do
    rows[i] = { text = line[2], color = journal.COLORS[line[1]] }
  end
  local recent = { unpack(rows, math.max(1, #rows - RECENT + 1)) }
  panel.show("recent", { x = 12, y = 894, width = 720, height = 174, tail = true, rows = recent, player = player })
  panel.show("log", {
    title = "Messages", x = 432, y = 108, width = 1056, height = 762,
    action = "derelict:log", modal = true, tail = true,
    rows = rows, player = player,
  })
end

return log
