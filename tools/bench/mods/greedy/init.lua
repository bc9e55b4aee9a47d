-- Two games of one mod, so that their rooms share a worker.

-- With the default limits, this is nearly all the instructions that a tick may have.
local GREEDY_ROUNDS = 45000
local LIGHT_ROUNDS = 100

-- Garbage takes longer than arithmetic, and its collection can hold up the worker's other rooms.
local function work(rounds)
  local sum = 0
  for i = 1, rounds do
    local point = { x = i, y = sum }
    sum = point.x % 7 + math.sin(point.y)
  end
  return sum
end

local function define_game(id, rounds)
  define.game(id, {
    players = { min = 1, max = 1 },
    run = function()
      while true do
        state.sum = work(rounds)
        wait()
      end
    end,
  })
end

define_game("greedy:greedy", GREEDY_ROUNDS)
define_game("greedy:light", LIGHT_ROUNDS)
