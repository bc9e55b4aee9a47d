-- Warnings that an attack is coming, and of where it will go.

local telegraph = {}

define.entity("base:sight_line", { layer = -1, blink = true })

---Makes an entity glow in the colour of enemy fire, and waits until that is over.
---@param entity Entity
---@param seconds number
function telegraph.glow(entity, seconds)
  entity:flash("#ff8fd0", seconds)
  wait(seconds)
end

---Draws a flickering line from an entity, and waits until it is gone.
---@param from Entity
---@param angle number
---@param length number
---@param seconds number
function telegraph.line(from, angle, length, seconds)
  local line = from:attach(spawn("base:sight_line", { angle = angle }))
  line.shape = { line = length, width = 3, color = "#ff5a4dd0" }
  wait(seconds)
  line:destroy()
end

return telegraph
