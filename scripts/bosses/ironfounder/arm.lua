-- One of the Ironfounder's arms: a sledge on a chain, which turns with an unseen hub. Only the sledge hurts.

local damage = require("lib.damage")

local arm = {}

local LINKS = 11
local REST_REACH = 390
local REST_SPLAY = 36
local RING = 96 -- from the sledge's centre to the last link

define.entity("base:ironfounder_hub", {})
define.entity("base:ironfounder_link", { sprite = "base:boss5_link", layer = 0 })
define.entity("base:ironfounder_sledge", {
  sprite = "base:boss5_sledge", team = "enemy", hitbox = { circle = 66 }, layer = 1, role = "obstacle",
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

-- Returns the hub, whose `data` has its `sledge`, its `links`, and the angle of its `rest`.
function arm.assemble(boss, side)
  local hub = boss:attach(spawn("base:ironfounder_hub", { data = { links = {}, rest = 90 - REST_SPLAY * side } }))
  for i = 1, LINKS do
    local x = (REST_REACH - RING) * i / LINKS
    hub.data.links[i] = hub:attach(spawn("base:ironfounder_link"), { x = x, rotate = true })
  end
  hub.data.sledge = hub:attach(spawn("base:ironfounder_sledge"), { x = REST_REACH, rotate = true })
  hub.angle = hub.data.rest
  return hub
end

-- Starts to pay the chain out to a length, or with none, to draw it in.
function arm.reach(hub, length, seconds)
  length = length or REST_REACH
  for i, link in ipairs(hub.data.links) do
    link:move{ to = { x = (length - RING) * i / LINKS, y = 0, time = seconds, ease = "in_out" } }
  end
  hub.data.sledge:move{ to = { x = length, y = 0, time = seconds, ease = "in_out" } }
end

return arm
