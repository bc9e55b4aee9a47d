-- Those who come and go in mid-match. A side waits for a player who has dropped, and goes to the AI if they leave.

local founding = require("lib.founding")
local sides = require("lib.sides")

local LATEST_FOUNDING = 120 -- seconds: until then, a newcomer gets a star of their own

local function side_of(player)
  for _, side in pairs(state.sides or {}) do
    if side.player == player then
      return side
    end
  end
end

on("player_joined", function(player)
  if not state.sides or side_of(player) then
    return
  end
  local free = not state.sides[sides.COLOURS[#sides.COLOURS].team] and world.time < LATEST_FOUNDING
  for _, side in ipairs(sides.standing()) do
    free = free and not (side.key == player.key and not side.player)
  end
  if free then
    founding.found().key = player.key
  end
  founding.seat(player)
end)

on("player_left", function(player, may_return)
  local side = side_of(player)
  if side and not may_return then
    side.player = nil
  end
end)
