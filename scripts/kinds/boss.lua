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
local DEFAULT_SIZE = 120
local OVERKILL = 0.001 -- added to the blow that forfeits a phase, so that rounding cannot leave it unfinished
local DEATH_BLASTS = 30
local DEATH_SECONDS = 3.6
local BIG_BLAST_EVERY = 5
local DEATH_MOTION = { vx = 12, vy = 24, wave = { amplitude = 5, period = 0.15 } }

local FIELDS = {
  title = "string -- Shown with the siren, and over its health bar.",
  music = "music",
  x = "number -- Where a stage spawns it.",
  y = "number",
  at = "vec -- Where a stage spawns it, in place of `x` and `y`.",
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

-- Returns the health of each phase that gives none of its own, and the health of the whole boss.
local function share_health(phases, boss_health)
  local given = 0
  local sharing = 0
  for _, phase in ipairs(phases) do
    if phase.health then
      given = given + phase.health
    else
      sharing = sharing + 1
    end
  end
  local remainder = boss_health - given
  local share = math.max(1, remainder / math.max(1, sharing))
  return share, given + share * sharing
end

-- Gives each phase `floor`: the fraction of the boss's health that is left when the phase ends.
local function set_floors(phases, share, total)
  local later_health = 0
  for i = #phases, 1, -1 do
    local phase = phases[i]
    phase.floor = later_health / total
    later_health = later_health + (phase.health or share)
  end
end

-- Stops a phase's tasks, and removes what it spawned and every enemy bullet.
local function end_attack(attack)
  attack:cancel()
  for _, spawned in ipairs(world.find{ scope = attack }) do
    if spawned:get("base:enemy") then
      fx.play("base:blast_small", spawned.position)
    end
    spawned:destroy()
  end
  world.clear_bullets{ team = "enemy" }
end

-- Runs a phase, and waits until its health is gone.
local function fight(self, phase)
  local boss = self:get("base:boss")
  local health = self:get("base:health")
  local floor = phase.floor * health.max
  if health.current <= floor then
    return
  end
  local attack = scope(phase.run or function() end, self)
  while health.current > floor do
    if world.time >= boss.deadline then
      damage.deal(self, { amount = health.current - floor + OVERKILL })
    end
    wait()
  end
  end_attack(attack)
end

local function is_part_of(entity, boss)
  while entity and entity ~= boss do
    entity = entity.parent
  end
  return entity ~= nil
end

local function remove_hitboxes(self)
  for _, entity in ipairs(world.find{ team = self.team }) do
    if is_part_of(entity, self) then
      entity.hitbox = nil
    end
  end
end

local function random_point_on(self, size)
  local x = self.x + size * (2 * math.random() - 1) * 0.8
  local y = self.y + size * (2 * math.random() - 1)
  return { x = x, y = y }
end

local function die(self, def)
  remove_hitboxes(self)
  self:move(DEATH_MOTION)
  for i = 1, DEATH_BLASTS do
    local at = random_point_on(self, def.size or DEFAULT_SIZE)
    if i % BIG_BLAST_EVERY == 0 then
      fx.play("base:blast_big", at)
      self:flash("#ffb060", 0.1)
    else
      fx.play("base:blast_medium", at)
    end
    wait(DEATH_SECONDS / DEATH_BLASTS * (1.5 - i / DEATH_BLASTS)) -- faster and faster
  end
  fx.glare("#ffffffc0", 0.7)
  fx.play(def.blast or "base:blast_boss", self.position)
  self:destroy()
end

local function begin_phase(self, def, number)
  local boss = self:get("base:boss")
  local time_limit = def.phases[number].time_limit or DEFAULT_TIME_LIMIT
  boss.phase = number
  boss.deadline = world.time + time_limit
  emit("base:boss_phase", self, number)
end

local function run(self, def)
  local boss = self:get("base:boss")
  local health = self:get("base:health")
  if def.run then
    self:task(def.run, self)
  end
  if boss.phase == 0 then
    health.max = def.health * difficulty.toughness()
    health.current = health.max
    if def.enter then
      wait_for(self:task(def.enter, self))
    end
    begin_phase(self, def, 1)
  end
  local current = math.min(boss.phase, #def.phases) -- a reload may have removed phases
  fight(self, def.phases[current])
  while health.current > 0 and boss.phase < #def.phases do
    fx.play("base:blast_big", self.position)
    begin_phase(self, def, boss.phase + 1)
    fight(self, def.phases[boss.phase])
  end
  die(self, def)
end

define.kind("base:boss", {
  like = "enemy",
  fields = FIELDS,
  build = function(id, def)
    if def.at and (def.x or def.y) then
      error(id .. ": give either at, or x and y, not both")
    end
    if not (def.phases and def.phases[1]) then
      def.phases = { {} }
    end
    local share, total = share_health(def.phases, def.health or DEFAULT_HEALTH)
    set_floors(def.phases, share, total)
    def.health = total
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
