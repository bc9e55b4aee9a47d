-- Terrain that can be grown and dug through. In a map, `*` is clear ice, and `#` is old ice, which nothing breaks.
-- The old ice and what stands on it are a `ground`; the clear ice is a terrain of its own that moves with that.

local ice = {}

ice.CELL = 48
ice.ROWS = 22

local CELL = ice.CELL
local WHOLE = "*"
local CRACKED = "+"
local EMPTY = "."
local SHATTERING_DAMAGE = 1.5 -- anything less cracks a block first
local WIDE_DAMAGE = 7 -- from this up, a shot digs three rows and not two
local DAMAGE_PER_COLUMN = 3
local SAFE_DISTANCE = 170 -- nothing grows so near a ship
local BORE_SECONDS = 0.1
local BORE_REACH = 44

local MARKS = { T = "base:turret", I = "base:icicle", o = "base:gem", d = "base:prop_druse", s = "base:prop_spires" }

-- A shot stops on the very edge of a block, so these are the places beside it in which to look.
local PROBES = { { 0, 0 }, { 8, 0 }, { 0, 8 }, { 0, -8 }, { 8, 8 }, { 8, -8 }, { -8, 0 } }

define.component("base:ice", {})

local function is_solid(sheet, x, y)
  local tile = sheet:tile(x, y)
  return tile == WHOLE or tile == CRACKED
end

-- Returns whether a block broke.
local function chip(sheet, x, y, shatters)
  if not is_solid(sheet, x, y) then
    return false
  end
  local breaks = shatters or sheet:tile(x, y) == CRACKED
  sheet:set_tile(x, y, breaks and EMPTY or CRACKED)
  return breaks
end

-- The tunnel is always wider than the shot, so that a ship can follow where it has fired.
local function dig(sheet, x, y, damage, heading)
  local nearer = (y - sheet.y) % CELL < CELL / 2 and -1 or 1
  local rows = damage >= WIDE_DAMAGE and { -1, 0, 1 } or { 0, nearer }
  for column = 0, math.ceil(damage / DAMAGE_PER_COLUMN) - 1 do
    local at = x + heading * column * CELL
    local broke = false
    for _, row in ipairs(rows) do
      if chip(sheet, at, y + row * CELL, damage >= SHATTERING_DAMAGE) then
        broke = true
      end
    end
    if broke or column == 0 then
      fx.play(broke and "base:ice_break" or "base:ice_chip", { x = at, y = y })
    end
  end
end

local function on_hit(sheet, hit)
  if hit.source.team ~= "player" then
    return
  end
  local heading = hit.source.x <= hit.x and 1 or -1
  for _, probe in ipairs(PROBES) do
    local x, y = hit.x + heading * probe[1], hit.y + probe[2]
    if is_solid(sheet, x, y) then
      dig(sheet, x, y, hit.damage, heading)
      return
    end
  end
end

-- A Moonlet grinds away all that it touches, docked or loose.
local function bore(sheet, pod)
  local x, y = pod.x, pod.y
  local broke = false
  for dx = -BORE_REACH, BORE_REACH, BORE_REACH do
    for dy = -BORE_REACH, BORE_REACH, BORE_REACH do
      if chip(sheet, x + dx, y + dy, true) then
        broke = true
      end
    end
  end
  if broke then
    fx.play("base:ice_break", { x = x + BORE_REACH, y = y })
  end
end

---Defines a sheet of clear ice that stands still until it is moved, and removes itself when it has passed.
---@param id string
---@param map string[]
function ice.define_sheet(id, map)
  local width = #map[1] * CELL
  define.terrain(id, {
    sprite = "base:tiles4", map = map,
    tiles = { [WHOLE] = { row = 1, variants = 3 }, [CRACKED] = { row = 4, variants = 3 } },
  })
  define.entity(id, {
    terrain = id, layer = -6, components = { ["base:ice"] = {} }, on_hit = on_hit,
    run = function(self)
      while self.x + width > 0 do
        for _, pod in ipairs(world.find{ with = "base:moonlet" }) do
          bore(self, pod)
        end
        wait(BORE_SECONDS)
      end
      self:destroy()
    end,
  })
end

---Returns a map as high as the field, with nothing in it yet.
---@param columns integer
---@return string[]
function ice.blank(columns)
  local map = {}
  for row = 1, ice.ROWS do
    map[row] = EMPTY:rep(columns)
  end
  return map
end

---Defines both sorts of ice from one map, and returns a function that starts them and returns the sheet.
---@param id string
---@param def { speed: number, map: string[] }
---@return fun(): Entity
function ice.define_floe(id, def)
  local clear = {}
  local old = {}
  for row, line in ipairs(def.map) do
    clear[row] = line:gsub("[^*.]", EMPTY)
    old[row] = line:gsub("%*", EMPTY)
  end
  ice.define_sheet(id, clear)
  define.ground(id .. "_bed", {
    sprite = "base:tiles4", tiles = { ["#"] = { row = 7, variants = 6 } }, marks = MARKS, speed = def.speed, map = old,
  })
  return function()
    spawn(id .. "_bed", { x = world.width })
    local sheet = spawn(id, { x = world.width })
    sheet:move{ vx = -def.speed }
    return sheet
  end
end

---Returns the newest sheet whose map covers a point, if there is one.
---@param x number
---@param y number
---@return Entity?
function ice.sheet_at(x, y)
  local sheets = world.find{ with = "base:ice" }
  for i = #sheets, 1, -1 do
    if sheets[i]:tile(x, y) then
      return sheets[i]
    end
  end
  return nil
end

---Grows a block at a point, unless there is one, or a ship is too near to avoid it.
---@param sheet Entity
---@param x number
---@param y number
function ice.grow(sheet, x, y)
  if sheet:tile(x, y) ~= EMPTY then
    return
  end
  local near = { x = x, y = y, radius = SAFE_DISTANCE }
  if not world.nearest{ with = "base:ship", near = near } then
    sheet:set_tile(x, y, WHOLE)
  end
end

return ice
