-- Plays waves and bosses, one at a time. The present one is `state.section`: its `id`, the `scope` that owns all
-- that it starts, and the `task` that watches for its end.

local banner = require("lib.banner")
local field = require("lib.field")

local sections = {}

local DEFAULT_LINGER = 12
local SCENERY_FADE = 2.5
local WARNING_SECONDS = 3
local PAUSE_AFTER_BOSS = 2
local DEFAULT_BOSS_X = 1500

---Returns the wave or the boss with an id, or nil.
---@param id string
---@return table?
function sections.lookup(id)
  return lookup.wave(id) or lookup.boss(id)
end

---Changes whichever of `background`, `scroll` and `music` a table has.
---@param scenery { background: string?, scroll: number?, music: string? }
---@param fade? number
function sections.set_scenery(scenery, fade)
  if scenery.background and scenery.background ~= state.background then
    state.background = scenery.background
    world.background(scenery.background, { fade = fade })
  end
  if scenery.scroll then
    world.scroll(scenery.scroll, { fade = fade })
  end
  state.music = scenery.music or state.music
  if state.music then -- this also brings it back after a boss
    audio.music(state.music, { fade = fade })
  end
end

local function fight(id, boss)
  audio.music(nil, { fade = 1 })
  banner.warning(boss.title or id, WARNING_SECONDS)
  if not boss.enter then -- it would open fire at once
    wait(WARNING_SECONDS)
  end
  local entity = spawn(id, boss.at or vec(boss.x or DEFAULT_BOSS_X, boss.y or field.MIDDLE))
  local already_gone = false
  if boss.enter then -- it enters while the siren sounds
    already_gone = wait_for(entity, { timeout = WARNING_SECONDS })
  end
  if not already_gone then
    audio.music(boss.music or "base:boss")
  end
  wait_for(entity)
  audio.music(nil, { fade = 1 })
  wait(PAUSE_AFTER_BOSS)
end

-- Enemies can spawn others as they die, so it asks again until there are none.
local function linger(section, seconds)
  local deadline = world.time + seconds
  repeat
    local enemies = world.find{ scope = section.scope, with = "base:enemy" }
    wait_for(enemies, { timeout = deadline - world.time })
  until #enemies == 0 or world.time >= deadline
end

local function watch(section)
  local wave = lookup.wave(section.id)
  local linger_seconds = 0
  if wave then
    linger_seconds = wave.linger or DEFAULT_LINGER
    sections.set_scenery(wave, SCENERY_FADE)
    section.scope = scope(wave.run or function() end)
  else
    section.scope = scope(fight, section.id, lookup.boss(section.id))
  end
  wait()
  wait_for(section.scope)
  linger(section, linger_seconds)
  section.scope:cancel()
  state.section = nil
  emit("base:section_ended", section.id)
end

---Ends the present section without `base:section_ended`, and removes all that it spawned.
function sections.stop()
  local section = state.section
  if not section then
    return
  end
  state.section = nil
  section.task:cancel()
  section.scope:cancel()
  for _, entity in ipairs(world.find{ scope = section.scope }) do
    entity:destroy()
  end
end

---Starts a wave or a boss in place of the present one. It emits `base:section_started`, and later
---`base:section_ended`.
---@param id string
function sections.start(id)
  if not sections.lookup(id) then
    error(("there is no wave or boss %q"):format(tostring(id)), 2)
  end
  sections.stop()
  world.mark(id)
  local section = { id = id }
  section.task = world.task(watch, section)
  state.section = section
  emit("base:section_started", id)
end

---Plays a wave or a boss, and waits until it is over.
---@param id string
function sections.play(id)
  sections.start(id)
  wait_for("base:section_ended")
end

return sections
