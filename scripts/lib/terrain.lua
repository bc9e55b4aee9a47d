-- What terrain of any sort needs: things that stand on it, and what happens to those that run into it.

local field = require("lib.field")

local terrain = {}

local BEHIND = -8 -- a layer under that of all terrain

---@class Mounting
---@field at? Vec In place of `x` and `y`.
---@field x? number
---@field y? number
---@field hangs? boolean It is upside down.
---@field data? table

---Spawns an entity that rides on terrain, with its feet at a point of the map.
---@param ground Entity
---@param id string
---@param place Mounting|Vec
---@return Entity
function terrain.mount(ground, id, place)
  local options = type(place) == "table" and place or {}
  local feet = options.at or vec(place)
  local rider = spawn(id, { at = ground.position + feet, data = options.data })
  local footing = rider:get("base:footing")
  local height = footing and footing.height or 0
  rider.flip_y = options.hangs or false
  return ground:attach(rider, feet + vec(0, options.hangs and height or -height))
end

---Shows a shot stopping at a wall. It serves as the `on_hit` of terrain.
---@param _ Entity
---@param hit Hit
function terrain.ricochet(_, hit)
  fx.play("base:ricochet", vec(hit))
end

---Wrecks an enemy that is in sight, for no score. It serves as an `on_terrain`.
---@param enemy Entity
function terrain.crash(enemy)
  if field.contains(enemy) then
    fx.play(enemy:get("base:enemy").blast, enemy.position)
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
