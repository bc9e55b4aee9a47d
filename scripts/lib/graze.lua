-- Points for daring: each enemy bullet that a ship lets come close is worth a few.

local pilots = require("lib.pilots")

local graze = {}

graze.RADIUS = 48

local POINTS = 20
local SPARK_SECONDS = 0.12 -- the least between two, so that a dense pattern does not drown the ship in them

define.effect("base:graze", {
  sound = "base:graze",
  particles = { { sprite = "base:sparkle", count = 2, speed = { 160, 320 }, life = 0.25, damping = 4, fade = true } },
})

---Scores a near miss, unless nothing could have hurt the ship. It serves as a ship's `on_graze`.
---@param ship Entity
---@param hit Hit
function graze.score(ship, hit)
  local player = pilots.behind(ship)
  if not player or ship:get("base:protected") or pilots.behind(hit.source) then
    return
  end
  local pilot = pilots.of(player)
  pilot.grazes = (pilot.grazes or 0) + 1
  pilots.award(player, POINTS)
  if world.time >= (pilot.sparks_at or 0) then
    pilot.sparks_at = world.time + SPARK_SECONDS
    fx.play("base:graze", vec(hit))
  end
  emit("base:grazed", ship, hit)
end

return graze
