-- The message log. It is sent to the player, so it must tell only of what the hero can see.

local journal = {}

-- It is cut in batches, since every row is sent again when they move up.
local MOST_LINES = 60
local KEPT_LINES = 40

journal.COLORS = { plain = "#d8e8e8", good = "#7cd8c0", bad = "#ff8870", news = "#ffd648" }

---@param tone "plain"|"good"|"bad"|"news"
---@param format string
function journal.say(tone, format, ...)
  local log = state.run.log
  log[#log + 1] = { tone, format:format(...) }
  if #log > MOST_LINES then
    state.run.log = { unpack(log, #log - KEPT_LINES + 1) }
  end
end

---Says why something cannot be done, once however often it is tried. Returns false, for "no turn was spent".
---@param format string
---@return boolean
function journal.refuse(format, ...)
  local log = state.run.log
  if log[#log][2] ~= format:format(...) then
    journal.say("plain", format, ...)
  end
  audio.play("derelict:refuse")
  return false
end

return journal
