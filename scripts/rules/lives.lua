-- Joining, leaving, losing a ship and getting the next, in a game that lib/game.lua has begun.

local damage = require("lib.damage")
local game = require("lib.game")
local lifepod = require("lib.lifepod")
local pilots = require("lib.pilots")
local saves = require("lib.saves")
local ships = require("lib.ships")

local RESPAWN_SECONDS = 1.5
local SAFE_SECONDS = 3
local LIFEPOD_SECONDS = 5 -- after the last ship is lost

-- What a ship has collected, which a player who returns gets back.
local KEPT = { ["base:weapon"] = { "id", "level" }, ["base:missile_rack"] = { "count" } }

local function belongings(ship)
  local kept = {}
  for id, fields in pairs(KEPT) do
    local component = ship:get(id)
    if component then
      kept[id] = {}
      for _, field in ipairs(fields) do
        kept[id][field] = component[field]
      end
    end
  end
  return kept
end

on("player_joined", function(player, returning)
  if not returning then
    pilots.reset(player)
  end
  local pilot = pilots.of(player)
  if not game.is_on() or state.game.asking then
    return
  end
  if not returning then
    pilot.lives = state.game.lives
  end
  if pilot.lives > 0 then
    local ship = ships.launch(player)
    damage.protect(ship, SAFE_SECONDS)
    for id, fields in pairs(pilot.belongings or {}) do
      ship:add(id, fields)
    end
    pilot.belongings = nil
    if not returning then
      saves.claim(player)
    end
  end
end)

on("player_left", function(player)
  local ship = player.entity
  if ship and ship:get("base:ship") then
    fx.play("base:warp", ship.position)
    pilots.of(player).belongings = belongings(ship)
    ship:destroy()
  end
end)

on("base:killed", function(target)
  if not target:get("base:ship") then
    return
  end
  fx.play("base:ship_lost", target.position)
  -- The next ship starts with nothing, so some power is left for it to catch.
  local weapon = target:get("base:weapon")
  if weapon and weapon.level > 1 then
    spawn("base:power", { x = math.max(target.x, 800), y = math.max(300, math.min(target.y, 700)) })
  end
end)

-- A ship that is gone costs a life, whatever removed it.
local function replace_ship(player, pilot)
  if not pilot.launch_at then
    pilot.lives = math.max(0, pilot.lives - 1)
    pilot.deaths = pilot.deaths + 1
    pilot.stage_deaths = pilot.stage_deaths + 1
    pilot.launch_at = world.time + RESPAWN_SECONDS
    pilot.chain_ends = nil
    saves.note_loss(player)
  elseif pilot.lives > 0 and world.time >= pilot.launch_at then
    damage.protect(ships.launch(player), SAFE_SECONDS)
  elseif pilot.lives == 0 and world.time >= pilot.launch_at + LIFEPOD_SECONDS then
    lifepod.send(player)
  end
end

on("base:launched", function(_, player)
  pilots.of(player).launch_at = nil
end)

define.system("base:lives", {
  every = 0.1,
  run = function()
    if not game.is_on() or state.game.asking then
      return
    end
    local players = world.players()
    local anyone_left = false
    for _, player in ipairs(players) do
      local pilot = pilots.of(player)
      if not player.entity then
        replace_ship(player, pilot)
      end
      if pilot.lives > 0 then
        anyone_left = true
      end
    end
    if #players > 0 and not anyone_left then
      game.offer_continue()
    end
  end,
})
