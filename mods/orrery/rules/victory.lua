-- A side falls with its last space station, and the last side standing wins.

local building = require("lib.building")
local sides = require("lib.sides")
local units = require("lib.units")

local END_DELAY = 4 -- seconds from the result to the end of the match
local WRECKS_PER_STEP = 12 -- units of a fallen side
local STEP_SECONDS = 0.25

local function conclude(winner)
  state.winner = winner and winner.name
  state.ends = world.time + END_DELAY
  audio.music(nil, { fade = 1 })
  for _, side in pairs(state.sides) do
    sides.play(side, side == winner and "orrery:triumph" or "orrery:downfall")
  end
end

local function judge()
  local standing = sides.standing()
  local lost_player = false
  local players = 0
  local left = #standing
  for _, side in ipairs(standing) do
    if left > 1 and not building.having(side.team, "crews")[1] then
      side.fallen = world.time
      left = left - 1
      if side.player then
        lost_player = true
      end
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

local function wreck_some(team)
  local remaining = world.find{ team = team, with = "orrery:unit" }
  for i = 1, math.min(#remaining, WRECKS_PER_STEP) do
    units.wreck(remaining[i])
  end
end

define.system("orrery:victory", {
  every = STEP_SECONDS,
  run = function()
    for team, side in pairs(state.sides or {}) do
      if side.fallen then
        wreck_some(team)
      end
    end
    if state.ends and world.time >= state.ends then
      world.finish(state.winner and "victory for " .. state.winner or "defeat")
    elseif state.sides and not state.ends then
      judge()
    end
  end,
})
