-- define.enemy: an entity on team "enemy" that can be shot, hurts what it touches, and is worth points.

local damage = require("lib.damage")
local definitions = require("lib.definitions")
local difficulty = require("lib.difficulty")

local enemy = {}

local TOUGH_HEALTH = 6 -- the least health that is multiplied by `difficulty.toughness()`

local FIELDS = {
  health = "number -- A plain shot does 1.",
  score = "number -- For the player who kills it.",
  blast = "effect -- Played where it dies.",
  drop = "pickup -- Left where it dies.",
  threat = "number -- If given, the endless game sends it in from the right, and counts it as so many drones.",
  on_killed = "fun(self: Entity, blow: Damage) -- A task that outlasts it.",
}

define.component("base:enemy", { score = 100, blast = "base:blast_small", drop = "", toughened = false })

-- What takes more than a few shots is tougher for more players, and on a harder difficulty.
local function toughen(self)
  local status = self:get("base:enemy")
  local health = self:get("base:health")
  if state.game and not status.toughened and health.max >= TOUGH_HEALTH then
    local factor = difficulty.toughness()
    status.toughened = true
    health.max = health.max * factor
    health.current = health.current * factor
  end
end

-- Returns a callback that calls an enemy's own, if it has one, and then the rule, if the enemy is still alive.
local function own_then_rule(own, rule)
  if not own then
    return rule
  end
  return function(self, other)
    own(self, other)
    if self.alive then
      rule(self, other)
    end
  end
end

---Turns the definition of an enemy into that of an entity.
---@param def table
---@return table
function enemy.to_entity(def)
  local entity = definitions.without(def, FIELDS)
  entity.team = def.team or "enemy"
  entity.hitbox = def.hitbox or { circle = 30 }
  entity.touches = def.touches or { "player" }

  local components = def.components or {}
  entity.components = components
  components["base:enemy"] = { score = def.score, blast = def.blast, drop = def.drop }
  components["base:transient"] = components["base:transient"] or {}
  local health = components["base:health"] or {}
  components["base:health"] = health
  health.max = def.health or health.max or 1
  health.current = health.current or health.max
  assert(health.current > 0, "health must be more than 0")

  entity.run = function(self)
    toughen(self)
    if def.run then
      def.run(self)
    end
  end
  entity.on_hit = own_then_rule(def.on_hit, damage.strike)
  entity.on_touch = own_then_rule(def.on_touch, damage.ram)
  return entity
end

define.kind("base:enemy", {
  like = "entity",
  fields = FIELDS,
  build = function(id, def)
    define.entity(id, enemy.to_entity(def))
  end,
})

return enemy
