-- define.enemy: an entity on team "enemy" that can be shot, hurts what it touches, and is worth points.

local damage = require("lib.damage")
local definitions = require("lib.definitions")

local enemy = {}

local FIELDS = {
  health = "number -- A plain shot does 1.",
  score = "number -- For the player who kills it.",
  blast = "effect -- Played where it dies.",
  drop = "pickup -- Left where it dies.",
  on_killed = "fun(self: Entity, blow: Damage) -- A task that outlasts it.",
}

define.component("base:enemy", { score = 100, blast = "base:blast_small", drop = "" })

---Returns the definition of the entity that an enemy's stands for.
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

  -- An enemy's own callbacks come before the rules, and do not replace them.
  local function before(own, rule)
    return not own and rule or function(self, what)
      own(self, what)
      if self.alive then
        rule(self, what)
      end
    end
  end
  entity.on_hit = before(def.on_hit, damage.strike)
  entity.on_touch = before(def.on_touch, damage.ram)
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
