-- Those who come and go in mid-match. A side waits for a player who has dropped, and goes to the AI if they leave.

local setup = require("lib.setup")
local sides = require("lib.sides")

local LATEST_NEW_SIDE = 120 -- seconds: until then, a newcomer gets a star of their own

local function side_of(player)
  for _, side in pairs(state.sides or {}) do
    if side.player == player then
      return side
    end
  end
end

-- Tells whether a side that this player once commanded is now under the AI.
local function has_old_side(player)
  for _, side in ipairs(sides.standing()) do
    if side.key == player.key and not side.player then
      return true
    end
  end
  return false
end

on("player_joined", function(player)
  if not state.sides or side_of(player) then
    return
  end
  local last_team = sides.COLOURS[#sides.COLOURS].team
  local star_is_free = not state.sides[last_team]
  if star_is_free and world.time < LATEST_NEW_SIDE and not has_old_side(player) then
    local side = setup.add_side()
    side.key = player.key
  end
  setup.seat_player(player)
end)

on("player_left", function(player, may_return)
  local side = side_of(player)
  if side and not may_return then
    side.player = nil
  end
end)
