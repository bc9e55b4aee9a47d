-- What follows when an enemy is killed: a blast, points, and whatever it leaves.

local chain = require("lib.chain")
local definitions = require("lib.definitions")
local pilots = require("lib.pilots")

local function reward(target, enemy, blow)
  local killer = pilots.behind(blow.source)
  if not killer then
    return
  end
  pilots.of(killer).kills = pilots.of(killer).kills + 1
  if not target:get("base:boss") then
    pilots.award(killer, enemy.score * chain.extend(killer), target)
    return
  end
  -- Every player gets a boss's score, whoever lands the last shot.
  for _, player in ipairs(world.players()) do
    pilots.award(player, enemy.score, player == killer and target or nil)
  end
end

on("base:killed", function(target, blow)
  local enemy = target:get("base:enemy")
  if not enemy then
    return
  end
  local at = target.position
  local is_boss = target:get("base:boss")
  fx.play(is_boss and "base:blast_big" or enemy.blast, at)
  reward(target, enemy, blow)
  if enemy.drop ~= "" then
    spawn(enemy.drop, at)
  end
  local def = definitions.get(is_boss and "boss" or "enemy", target.kind)
  if def and def.on_killed then
    world.task(def.on_killed, target, blow)
  end
end)
