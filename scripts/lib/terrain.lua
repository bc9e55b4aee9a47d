-- What terrain of any sort needs: things that stand on it, and what happens to those that run into it.

local field = require("lib.field")

local terrain = {}

local BEHIND = -8 -- a layer under that of all terrain

---Spawns an entity that rides on terrain, with its feet at a point of the map.
---@param ground Entity
---@param id string
---@param at { x: number, y: number, hangs: boolean?, data: table? } One that `hangs` is upside down.
---@return Entity
function terrain.mount(ground, id, at)
  local rider = spawn(id, { x = ground.x + at.x, y = ground.y + at.y, data = at.data })
  local footing = rider:get("base:footing")
  local height = footing and footing.height or 0
  rider.flip_y = at.hangs or false
  return ground:attach(rider, { x = at.x, y = at.hangs and at.y + height or at.y - height })
end

---Shows a shot stopping at a wall. It serves as the `on_hit` of terrain.
---@param _ Entity
---@param hit Hit
function terrain.ricochet(_, hit)
  fx.play("base:ricochet", { x = hit.x, y = hit.y })
end

---Wrecks an enemy that is in sight, for no score. It serves as an `on_terrain`.
---@param enemy Entity
function terrain.crash(enemy)
  if field.contains(enemy) then
    fx.play(enemy:get("base:enemy").blast, { x = enemy.x, y = enemy.y })
    enemy:destroy()
  end
end

---Lets a flyer pass behind terrain, where it would be drawn over it. It serves as an `on_terrain`.
---@param flyer Entity
function terrain.pass_behind(flyer)
  if flyer.layer ~= BEHIND then
    flyer.layer = BEHIND
  end
end

return terrain
