-- Shards spread into orbit about it. One after another they stop, take aim along a line, and are thrown.

local body = require("bosses.glazier.body")
local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local RADIUS = 450
local PERIOD = 3.6
local GROW_SECONDS = 0.8
local WAKE_SECONDS = 0.35

define.entity("base:glazier_shard", {
  sprite = "base:glazier_shard", team = "enemy", role = "obstacle", sensor = true, layer = 6,
  touches = { "player" }, on_touch = damage.ram,
})

-- It leaves slow shots to either side as it goes.
local function wake(shard, heading)
  for _ = 1, difficulty.pick(0, 1, 2) do
    wait(WAKE_SECONDS)
    if field.fair_shot(shard) then
      shard:fire("base:orb", { angle = heading, count = 2, spread = 70, speed = 300 })
    end
  end
end

local function throw(shard)
  shard:detach()
  shard:add("base:transient")
  local heading = field.bearing(shard, field.random_ship())
  shard.angle = heading
  audio.play("base:lock_on", { x = shard.x })
  telegraph.line(shard, heading, 2200, difficulty.pick(0.9, 0.7, 0.55))
  local speed = difficulty.pick(950, 1050, 1200)
  shard:move{ velocity = vec(speed, 0):rotate(heading) }
  audio.play("base:dash", { x = shard.x })
  wake(shard, heading)
end

return function(self)
  local count = difficulty.pick(7, 9, 11) + difficulty.players() - 1
  local shards = {}
  body.sway(self, 3)
  audio.play("base:ice_grow", { x = self.x })
  for i = 1, count do
    shards[i] = self:attach(spawn("base:glazier_shard"))
    shards[i]:move{ orbit = { radius = RADIUS, period = PERIOD, phase = -360 * i / count }, face = true }
    shards[i].blink = true -- and harmless, until it has grown
  end
  wait(GROW_SECONDS)
  for _, shard in ipairs(shards) do
    shard.blink = false
    shard.hitbox = { circle = 24 }
  end
  wait(0.6)

  -- Each is thrown as it passes the front, where its line can be seen.
  for _ = 1, count do
    local first = 1
    for i, shard in ipairs(shards) do
      if shard.x < shards[first].x then
        first = i
      end
    end
    local shard = table.remove(shards, first)
    shard:task(throw, shard)
    wait(0.8 * PERIOD / count)
  end
  wait(1)
end
