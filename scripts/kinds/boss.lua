-- define.boss: an enemy that fights in phases, under a name and a health bar.
--
-- Its phase and health are in components, so its task can be restarted at any time and takes up where it was.

local damage = require("lib.damage")
local definitions = require("lib.definitions")
local difficulty = require("lib.difficulty")
local enemy = require("kinds.enemy")

local DEFAULT_HEALTH = 300
local DEFAULT_SCORE = 10000
local DEFAULT_TIME_LIMIT = 60
local DEATH_BLASTS, DEATH_SECONDS = 30, 3.6

local FIELDS = {
  title = "string -- Shown with the siren, and over its health bar.",
  music = "music",
  x = "number -- Where a stage spawns it.",
  y = "number",
  size = "number -- The radius that its death throes cover.",
  armoured = "boolean -- Only its weak points can be hurt.",
  enter = "fun(self: Entity) -- A task that runs once, before the first phase.",
  phases = {
    {
      health = "number -- By default, an even share of what the other phases leave of the boss's.",
      time_limit = "number -- Seconds after which the phase is given up, so that no fight lasts for ever.",
      run = "fun(self: Entity) -- What it starts and spawns ends with the phase.",
    },
  },
}

define.component("base:boss", {
  title = "",
  phase = 0, -- 0 while it enters
  deadline = 0, -- the `world.time` at which the phase is given up
})

-- Gives each phase `floor`, the share of the boss's health at which it ends, and returns the whole health.
local function share_health(phases, health)
  local named, unnamed = 0, 0
  for _, phase in ipairs(phases) do
    named, unnamed = named + (phase.health or 0), unnamed + (phase.health and 0 or 1)
  end
  local share = math.max(1, ((health or DEFAULT_HEALTH) - named) / math.max(1, unnamed))
  local total, below = named + share * unnamed, 0
  for i = #phases, 1, -1 do
    phases[i].floor = below / total
    below = below + (phases[i].health or share)
  end
  return total
end

local function fight(self, phase)
  local boss, health = self:get("base:boss"), self:get("base:health")
  local floor = phase.floor * health.max
  if health.current <= floor then
    return
  end
  local attack = scope(phase.run or function() end, self)
  while health.current > floor do
    if world.time >= boss.deadline then
      damage.deal(self, { amount = health.current - floor + 0.001 })
    end
    wait()
  end
  attack:cancel()
  for _, spawned in ipairs(world.find{ scope = attack }) do
    if spawned:get("base:enemy") then
      fx.play("base:blast_small", { x = spawned.x, y = spawned.y })
    end
    spawned:destroy()
  end
  world.clear_bullets{ team = "enemy" }
end

local function disarm(self)
  for _, entity in ipairs(world.find{ team = self.team }) do
    local root = entity
    while root and root ~= self do
      root = root.parent
    end
    if root then
      entity.hitbox = nil
    end
  end
end

local function die(self, def)
  disarm(self)
  self:move{ vx = 12, vy = 24, wave = { amplitude = 5, period = 0.15 } }
  local size = def.size or 120
  for i = 1, DEATH_BLASTS do
    local x, y = self.x + size * (2 * math.random() - 1) * 0.8, self.y + size * (2 * math.random() - 1)
    fx.play(i % 5 == 0 and "base:blast_big" or "base:blast_medium", { x = x, y = y })
    if i % 5 == 0 then
      self:flash("#ffb060", 0.1)
    end
    wait(DEATH_SECONDS / DEATH_BLASTS * (1.5 - i / DEATH_BLASTS)) -- faster and faster
  end
  fx.glare("#ffffffc0", 0.7)
  fx.play(def.blast or "base:blast_boss", { x = self.x, y = self.y })
  self:destroy()
end

local function run(self, def)
  local boss, health = self:get("base:boss"), self:get("base:health")
  local function begin_phase(number)
    local phase = def.phases[number]
    boss.phase, boss.deadline = number, world.time + (phase.time_limit or DEFAULT_TIME_LIMIT)
    emit("base:boss_phase", self, number)
  end

  if def.run then
    self:task(def.run, self)
  end
  if boss.phase == 0 then
    health.max = def.health * difficulty.toughness()
    health.current = health.max
    if def.enter then
      wait_for(self:task(def.enter, self))
    end
    begin_phase(1)
  end
  fight(self, def.phases[math.min(boss.phase, #def.phases)])
  while health.current > 0 and boss.phase < #def.phases do
    fx.play("base:blast_big", { x = self.x, y = self.y })
    begin_phase(boss.phase + 1)
    fight(self, def.phases[boss.phase])
  end
  die(self, def)
end

define.kind("base:boss", {
  like = "enemy",
  fields = FIELDS,
  build = function(id, def)
    def.phases = def.phases and def.phases[1] and def.phases or { {} }
    def.health = share_health(def.phases, def.health)
    def.score = def.score or DEFAULT_SCORE

    local entity = enemy.to_entity(definitions.without(def, FIELDS))
    entity.components["base:transient"] = nil
    entity.components["base:boss"] = { title = def.title or id }
    entity.components["base:health"].armoured = def.armoured
    entity.components["base:health"].lingers = true
    entity.run = function(self)
      run(self, def)
    end
    define.entity(id, entity)
  end,
})
