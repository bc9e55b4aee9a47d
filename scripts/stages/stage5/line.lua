-- The production line: lengths of floor and roof that join end to end, and all change speed together.
-- A `ground` will not do, as that keeps one speed.

local terrain = require("lib.terrain")

local line = {}

local CELL = 48
local ROWS = 22
local SPAWN_MARGIN = 240 -- how far outside the field riders appear and vanish
local HANDOVER = 150 -- a wave ends while this much of its length is still to come, so that the next can join on
local POLL_SECONDS = 0.1
local LAYER = -5
local APRON = 40 -- cells: the width of the field
local DEFAULT_DEPTH = 2 -- cells of roof, and of floor
local RISE = 2 * CELL
local RISE_SECONDS = 1.2

local TILES = {
  ["#"] = { row = 1, variants = 4 }, -- firebrick
  ["="] = { row = 5, variants = 3 }, -- cast iron
  ["~"] = { row = 8, variants = 3 }, -- molten metal
}

define.component("base:line", { length = 0 })

-- Returns the present speed, the one that it is changing to, and the seconds until it gets there.
local function speeds()
  local pace = state.line_pace or { to = 0, ends = 0 }
  local left = pace.ends - world.time
  if left < 0.01 then
    return pace.to, pace.to, 0
  end
  return pace.to + (pace.from - pace.to) * left / pace.seconds, pace.to, left
end

---Brings the whole line, and the background, to a speed. It returns at once.
---@param speed number
---@param seconds number
function line.pace(speed, seconds)
  local from = state.line_pace and speeds() or speed
  state.line_pace = { from = from, to = speed, seconds = seconds, ends = world.time + seconds }
  world.scroll(speed, { fade = seconds })
  emit("base:line_pace")
end

local function drive(self)
  while true do
    local speed, goal, left = speeds()
    local settle
    if self.y > 0 then -- the first floor starts low, and rises
      settle = { y = 0, time = RISE_SECONDS, ease = "out" }
    end
    if left > 0 then
      self:move{ vx = -speed, ax = (speed - goal) / left, to = settle }
      wait_for("base:line_pace", { timeout = left })
    else
      self:move{ vx = -speed, ax = 0, to = settle }
      wait_for("base:line_pace")
    end
  end
end

local function place(self, rider)
  local entity = terrain.mount(self, rider.id, {
    x = rider.x, y = rider.y, hangs = rider.hangs, data = { hangs = rider.hangs, beat = rider.beat },
  })
  if not entity:get("base:enemy") then -- gates flip their own sprites
    entity.flip_y = false
  end
  return entity
end

local function carry(self, riders, length)
  local aboard = {}
  local coming = 1
  while self.x + length > -SPAWN_MARGIN do
    while riders[coming] and self.x + riders[coming].x < world.width + SPAWN_MARGIN do
      if self.x + riders[coming].x > world.width then -- after a reload, one that is already in view is skipped
        aboard[#aboard + 1] = place(self, riders[coming])
      end
      coming = coming + 1
    end
    while aboard[1] and (not aboard[1].alive or aboard[1].x < -SPAWN_MARGIN) do
      table.remove(aboard, 1):destroy()
    end
    wait(POLL_SECONDS)
  end
  self:destroy()
end

---@class Span
---@field [1] integer Its width, in cells.
---@field roof? integer The depth of its roof, in cells: 2 by default.
---@field floor? integer The depth of its floor, in cells: 2 by default.
---@field iron? boolean It is of cast iron, not brick.
---@field molten? boolean Its floor is molten.
---@field stands? string An entity for the middle of its floor.
---@field hangs? string An entity for the middle of its roof.
---@field beat? number How late their rhythm is, as a share of one cycle.

local function character(span, row)
  local solid = span.iron and "=" or "#"
  if row <= (span.roof or DEFAULT_DEPTH) then
    return solid
  elseif row > ROWS - (span.floor or DEFAULT_DEPTH) then
    return span.molten and "~" or solid
  end
  return "."
end

---Defines a length of the line from its spans, left to right.
---@param id string
---@param spans Span[]
function line.define(id, spans)
  local map = {}
  local riders = {}
  local length = 0
  for _, span in ipairs(spans) do
    for row = 1, ROWS do
      map[row] = (map[row] or "") .. character(span, row):rep(span[1])
    end
    local x = length + span[1] * CELL / 2
    if span.stands then
      local y = (ROWS - (span.floor or DEFAULT_DEPTH)) * CELL
      riders[#riders + 1] = { id = span.stands, x = x, y = y, hangs = false, beat = span.beat }
    end
    if span.hangs then
      local y = (span.roof or DEFAULT_DEPTH) * CELL
      riders[#riders + 1] = { id = span.hangs, x = x, y = y, hangs = true, beat = span.beat }
    end
    length = length + span[1] * CELL
  end
  define.terrain(id, { sprite = "base:tiles5", tiles = TILES, map = map })
  define.entity(id, {
    terrain = id, layer = LAYER, components = { ["base:line"] = { length = length } },
    on_hit = terrain.ricochet,
    run = function(self)
      self:task(drive, self)
      carry(self, riders, length)
    end,
  })
end

-- A floor for the field itself, when no length has come before.
line.define("base:line_apron", { { APRON, roof = 0 } })

local function tail(length)
  return length.x + length:get("base:line").length
end

---Starts a length, joined to the last if that is still coming in. The first has a plain floor before it.
---@param id string
---@return Entity
function line.lay(id)
  local x = world.width
  local lengths = world.find{ with = "base:line" }
  if #lengths == 0 then
    spawn("base:line_apron", { y = world.tick > 0 and RISE or 0 }) -- in play it rises, so as to catch no ship
  end
  for _, length in ipairs(lengths) do
    x = math.max(x, tail(length))
  end
  return spawn(id, { x = x })
end

---Waits until nearly all of a length has come in.
---@param length Entity
function line.finish(length)
  while length.alive and tail(length) > world.width + HANDOVER do
    wait(POLL_SECONDS)
  end
end

---Brakes so that a length stops with its left end at that of the field, and waits until it has.
---@param length Entity
---@param seconds number
function line.halt(length, seconds)
  while length.x > speeds() * seconds / 2 do
    wait()
  end
  line.pace(0, seconds)
  wait(seconds)
end

return line
