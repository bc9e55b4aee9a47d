-- How the foundry says where the next blow will fall.

local warning = {}

-- It hurts nobody, but has a hitbox so that bots heed it as players do.
define.entity("base:danger_zone", { team = "enemy", sensor = true, role = "obstacle", layer = -7 })
define.entity("base:danger_edge", { blink = true, layer = -7 })

---Shades a box, until the entity that it returns is destroyed.
---@param width number
---@param height number
---@param at? { x: number, y: number } Leave it out to attach the box to something.
---@return Entity
function warning.zone(width, height, at)
  local zone = spawn("base:danger_zone", at)
  local box = { width, height }
  zone.hitbox = { box = box }
  zone.shape = { box = box, color = "#ff403038" }
  local edge = zone:attach(spawn("base:danger_edge"))
  edge.shape = { box = box, width = 3, color = "#ff5a4d" }
  return zone
end

return warning
