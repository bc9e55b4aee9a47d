-- Joining, leaving, losing a ship and getting the next, in a game that lib/game.lua has begun.

local damage = require("lib.damage")
local game = require("lib.game")
local pilots = require("lib.pilots")
local ships = require("lib.ships")

local RESPAWN_SECONDS = 1.5
local SAFE_SECONDS = 3

on("player_joined", function(player)
  if game.is_on() then
    pilots.of(player).lives = state.game.lives
    damage.protect(ships.launch(player), SAFE_SECONDS)
  end
end)

on("player_left", function(player)
  local ship = player.entity
  if ship and ship:get("base:ship") then
    fx.play("base:warp", { x = ship.x, y = ship.y })
    ship:destroy()
  end
end)

on("base:killed", function(target)
  if not target:get("base:ship") then
    return
  end
  fx.play("base:ship_lost", { x = target.x, y = target.y })
  -- The next ship starts with nothing, so some power is left for it to catch.
  local weapon = target:get("base:weapon")
  if weapon and weapon.level > 1 then
    spawn("base:power", { x = math.max(target.x, 800), y = math.max(300, math.min(target.y, 700)) })
  end
end)

-- A ship that is gone costs a life, whatever removed it.
local function look_after(player, pilot)
  if player.entity or pilot.lives <= 0 then
    return
  end
  if not pilot.launch_at then
    pilot.lives, pilot.deaths = pilot.lives - 1, pilot.deaths + 1
    pilot.launch_at = world.time + RESPAWN_SECONDS
  elseif world.time >= pilot.launch_at then
    pilot.launch_at = nil
    damage.protect(ships.launch(player), SAFE_SECONDS)
  end
end

define.system("base:lives", {
  run = function()
    if not game.is_on() then
      return
    end
    local players, anyone_left = world.players(), false
    for _, player in ipairs(players) do
      local pilot = pilots.of(player)
      look_after(player, pilot)
      anyone_left = anyone_left or pilot.lives > 0
    end
    if #players > 0 and not anyone_left then
      game.finish("defeat")
    end
  end,
})
