-- Draws a map as terrain. Clients get a terrain's own map, so that is blank, and each tile reaches them as it is seen.
-- The script picks every column, as a client cannot match a wall to neighbours that it does not have.

local decks = require("decks")
local grid = require("lib.grid")

local tiles = { DOORS = "+|" }

-- The rows of a sheet.
local TOPS = "abcdefghijklmnop" -- by the walls beside: 1 above, 2 right, 4 below, 8 left
local FACES = "ABCDEFGH"
local FLOORS = "0123456789_" -- eight of a room, two of a corridor, and one in a wall's shadow
local FITTINGS = "+|-:XYZ" -- doors, closed and open, and furniture
-- Plain ones come up most.
local FACE_MIX = "AAAAABBBCCDEFGH"
local FLOOR_MIX = "00000000011111223456700"

local legend = {}
for row, characters in ipairs{ TOPS, FACES, FLOORS, FITTINGS } do
  local solid = characters ~= FLOORS
  local is_wall = characters == TOPS or characters == FACES
  local color = is_wall and "#7294b0" or "#26345a"
  for column = 1, #characters do
    legend[characters:sub(column, column)] = { row = row, column = column, solid = solid, color = color }
  end
end
for character in ("+|"):gmatch(".") do
  legend[character].color = "#e69f00"
end
for character in ("-:"):gmatch(".") do
  legend[character].solid = false
end
for character in ("XYZ"):gmatch(".") do
  legend[character].opaque = false
  legend[character].color = "#324666"
end

local blank = {}
for y = 1, grid.ROWS do
  blank[y] = ("."):rep(grid.COLUMNS)
end

for depth in ipairs(decks) do
  local id = "derelict:deck" .. depth
  define.sprite(id, { file = "sprites/deck" .. depth .. ".png", frames = 16, rows = 4, fps = 0, scale = 3 })
  define.terrain(id, { sprite = id, cell = grid.CELL, tiles = legend, map = blank })
  define.entity(id, { terrain = id })
end

-- Picks one of some characters. The choice depends on the cell alone, and so says nothing of the run's seed.
local function vary(characters, x, y)
  local at = (x * x * 31 + y * y * 57 + x * y * 13 + x * 7) % 101 % #characters + 1
  return characters:sub(at, at)
end

local function choose(map, x, y)
  local function wall(dx, dy)
    return grid.get(map, x + dx, y + dy) == "#" and 1 or 0
  end
  local here = grid.get(map, x, y)
  if here == "#" then
    if wall(0, 1) == 0 and grid.get(map, x, y + 1) ~= " " then
      return vary(FACE_MIX, x, y)
    end
    local at = 1 + wall(0, -1) + 2 * wall(1, 0) + 4 * wall(0, 1) + 8 * wall(-1, 0)
    return TOPS:sub(at, at)
  elseif here == "." then
    return wall(0, -1) == 1 and "_" or vary(FLOOR_MIX, x, y)
  elseif here == "," then
    return wall(0, -1) == 1 and "8" or "9"
  elseif here == "+" then
    return wall(1, 0) == 1 and "+" or "|"
  elseif here == "/" then
    return wall(1, 0) == 1 and "-" or ":"
  end
  return here
end

---@param terrain Entity
---@param map string[]
---@param x integer
---@param y integer
function tiles.draw(terrain, map, x, y)
  terrain:set_tile((x + 0.5) * grid.CELL, (y + 0.5) * grid.CELL, choose(map, x, y))
end

---@param run table
---@return Entity
function tiles.spawn(run)
  local terrain = spawn("derelict:deck" .. run.depth)
  for y, row in ipairs(run.deck.map) do
    for x in row:gmatch("()%S") do
      tiles.draw(terrain, run.deck.map, x - 1, y - 1)
    end
  end
  return terrain
end

return tiles
