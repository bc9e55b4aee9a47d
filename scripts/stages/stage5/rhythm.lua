-- The one clock to which all of the foundry's gates keep time.

local difficulty = require("lib.difficulty")

local rhythm = {}

rhythm.CYCLE = 3 -- the seconds in which a gate's path repeats: two bars of the music

---Returns the factor on the pace of every gate.
---@return number
function rhythm.speed()
  return difficulty.pick(0.75, 1, 1.2)
end

---Waits until a gate next comes to a time on its path.
---@param gate Entity Its `data.beat` makes it late by that share of a cycle.
---@param time number
function rhythm.wait(gate, time)
  local now = world.time * rhythm.speed() - (gate.data.beat or 0) * rhythm.CYCLE
  wait((time - now) % rhythm.CYCLE / rhythm.speed())
end

return rhythm
