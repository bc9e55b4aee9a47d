-- A side falls with its last space station, and the last side standing wins.

local building = require("lib.building")
local sides = require("lib.sides")
local units = require("lib.units")

local CURTAIN = 4 -- seconds from the result to the end of the match
local WRECKS = 12 -- of a fallen side, in each step
local STEP = 0.25

local function conclude(winner)
  state.ends, state.winner = world.time + CURTAIN, winner and winner.name
  audio.music(nil, { fade = 1 })
  for _, side in pairs(state.sides) do
    sides.play(side, side == winner and "orrery:triumph" or "orrery:downfall")
  end
end

local function judge()
  local standing, lost_player, players = sides.standing(), false, 0
  local left = #standing
  for _, side in ipairs(standing) do
    if left > 1 and not building.having(side.team, "crews")[1] then
      side.fallen, left, lost_player = world.time, left - 1, lost_player or side.player ~= nil
      sides.announce(side.name .. " has fallen.", "orrery:flare")
    elseif side.player then
      players = players + 1
    end
  end
  if left == 1 then
    conclude(sides.standing()[1])
  elseif lost_player and players == 0 then
    conclude(nil) -- nobody is left to watch the AIs settle it
  end
end

define.system("orrery:victory", {
  every = STEP,
  run = function()
    for team, side in pairs(state.sides or {}) do
      for i, unit in ipairs(side.fallen and world.find{ team = team, with = "orrery:unit" } or {}) do
        if i <= WRECKS then
          units.wreck(unit)
        end
      end
    end
    if state.ends and world.time >= state.ends then
      world.finish(state.winner and "victory for " .. state.winner or "defeat")
    elseif state.sides and not state.ends then
      judge()
    end
  end,
})
