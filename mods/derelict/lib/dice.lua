-- Chance, from a seed that is saved with the run: coming back cannot change a roll, as it would with math.random.

local dice = {}

-- Park and Miller's generator, whose products are exact in a double.
local MULTIPLIER = 48271
local MODULUS = 2147483647

---@param run table
---@param low integer
---@param high integer
---@return integer
function dice.roll(run, low, high)
  run.seed = run.seed * MULTIPLIER % MODULUS
  return low + run.seed % (high - low + 1)
end

---@param run table
---@param percent number
---@return boolean
function dice.chance(run, percent)
  return dice.roll(run, 1, 100) <= percent
end

---@generic T
---@param run table
---@param list T[]
---@return T
function dice.pick(run, list)
  return list[dice.roll(run, 1, #list)]
end

return dice
