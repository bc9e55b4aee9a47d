-- define.pickup: an entity that drifts left until a ship collects it.

local definitions = require("lib.definitions")
local pilots = require("lib.pilots")
local weapons = require("lib.weapons")

local DRIFT = { vx = -130, wave = { amplitude = 24, period = 2 } }
local REACH = 60 -- more than it looks, as a ship's own hitbox is tiny
local DEFAULT_SCORE = 200

local FIELDS = {
  label = "string -- Floats up when it is collected; by default, its score does.",
  score = "number",
  sound = "sound",
  weapon = "weapon -- The ship is given this, or if it has it already, one more level.",
  collect = "fun(ship: Entity) -- A task of the ship.",
}

local function collect(self, ship, def)
  local at = self.position
  self:destroy()
  fx.play("base:collect", at)
  audio.play(def.sound or "base:pickup", { x = at.x })
  if def.label then
    fx.text(def.label, vec(at.x, math.min(at.y, ship.y) - 60)) -- clear of the ship
  end
  local player = pilots.behind(ship)
  if player then
    local show_points_at = not def.label and at or nil
    pilots.award(player, def.score or DEFAULT_SCORE, show_points_at)
  end

  local weapon = ship:get("base:weapon")
  if weapon and weapon.id == def.weapon then
    weapons.power_up(ship)
  elseif def.weapon then
    weapons.equip(ship, def.weapon)
  end
  if def.collect then
    ship:task(def.collect, ship)
  end
  emit("base:collected", ship, self)
end

define.kind("base:pickup", {
  like = "entity",
  fields = FIELDS,
  build = function(id, def)
    local entity = definitions.without(def, FIELDS)
    entity.sprite = def.sprite or "base:pickup_power"
    entity.team = def.team or "pickup"
    entity.hitbox = def.hitbox or { circle = REACH }
    entity.layer = def.layer or 8
    entity.sensor = true
    entity.role = "prize"
    entity.touches = { "player" }
    entity.components = def.components or {}
    entity.components["base:transient"] = {}
    entity.run = def.run or function(self)
      self:move(DRIFT)
    end
    entity.on_touch = function(self, other)
      if def.on_touch then
        def.on_touch(self, other)
      end
      if self.alive and other.alive and other:get("base:ship") then
        collect(self, other, def)
      end
    end
    define.entity(id, entity)
  end,
})
