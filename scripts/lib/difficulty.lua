-- How hard the game is. A game without a `difficulty` option is normal.

local difficulty = {}

local HEALTH_PER_EXTRA_PLAYER = 0.7

---Returns the value for the match's difficulty.
---@generic T
---@param easy T
---@param normal T
---@param hard T
---@return T
function difficulty.pick(easy, normal, hard)
  local chosen = world.options.difficulty
  if chosen == "easy" then
    return easy
  elseif chosen == "hard" then
    return hard
  end
  return normal
end

---Returns how many are playing, and at least 1.
---@return integer
function difficulty.players()
  return math.max(1, #world.players())
end

---Returns the factor on the health of bosses and other large enemies: 1 for one player on normal.
---@return number
function difficulty.toughness()
  local for_difficulty = difficulty.pick(0.75, 1, 1.25)
  local for_players = 1 + HEALTH_PER_EXTRA_PLAYER * (difficulty.players() - 1)
  local for_endless = state.pressure or 1
  return for_difficulty * for_players * for_endless
end

return difficulty
