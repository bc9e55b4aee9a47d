-- Score chains: kills in quick succession are worth more.

local pilots = require("lib.pilots")

local chain = {}

local SECONDS = 1.6
local KILLS_PER_STEP = 5
local HIGHEST = 8

---Returns the factor on a pilot's next kill.
---@param pilot Pilot
---@return integer
function chain.factor(pilot)
  if world.time > (pilot.chain_ends or 0) then
    return 1
  end
  return math.min(HIGHEST, 1 + math.floor(pilot.chain / KILLS_PER_STEP))
end

---Counts a kill for a player, and returns the factor on its score.
---@param player Player
---@return integer
function chain.extend(player)
  local pilot = pilots.of(player)
  local factor = chain.factor(pilot)
  local in_time = world.time <= (pilot.chain_ends or 0)
  pilot.chain = in_time and pilot.chain + 1 or 1
  pilot.chain_ends = world.time + SECONDS
  pilot.best_chain = math.max(pilot.best_chain, pilot.chain)
  return factor
end

return chain
