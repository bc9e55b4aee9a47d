-- A deck's plan: a lattice of sectors, each a room or a junction, joined by straight corridors.

local dice = require("lib.dice")
local grid = require("lib.grid")

local layout = {}

local ACROSS, DOWN = 4, 3 -- sectors
local WIDTH, HEIGHT = 12, 10 -- of one, in cells
local LOOPS = 3 -- tries at a link beyond those that join everything
local MOST_JUNCTIONS = 3
local JUNCTION_CHANCE = 25
local DOOR_CHANCE = 80
local FURNITURE_CHANCE = 55
local FURNITURE = { "X", "X", "Y", "Z" }

-- Returns the sectors beside one that are not yet linked to it, and that pass a test if one is given.
local function unlinked(sectors, sector, wanted)
  local found = {}
  for _, other in ipairs(sectors) do
    local sectors_apart = math.abs(other.x - sector.x) / WIDTH + math.abs(other.y - sector.y) / HEIGHT
    if sectors_apart == 1 and not sector.links[other] and (not wanted or wanted(other)) then
      found[#found + 1] = other
    end
  end
  return found
end

local function link(links, a, b)
  a.links[b] = true
  b.links[a] = true
  a.ways = a.ways + 1
  b.ways = b.ways + 1
  links[#links + 1] = { a, b }
end

local function is_unreached(sector)
  return sector.ways == 0
end

-- A tree reaches every sector, which is why every deck can be finished.
local function join(run, sectors)
  local links = {}
  local trail = { dice.pick(run, sectors) }
  while #trail > 0 do
    local fresh = unlinked(sectors, trail[#trail], is_unreached)
    if #fresh == 0 then
      trail[#trail] = nil
    else
      trail[#trail + 1] = dice.pick(run, fresh)
      link(links, trail[#trail - 1], trail[#trail])
    end
  end
  for _ = 1, LOOPS do
    local sector = dice.pick(run, sectors)
    local others = unlinked(sectors, sector)
    if #others > 0 then
      link(links, sector, dice.pick(run, others))
    end
  end
  return links
end

-- Furniture keeps to the ends of the first and last rows, where it is in the way of no door.
local function dig_room(run, cells, sector)
  local x, y = sector.x, sector.y
  local room = {
    x = x, y = y, left = x - dice.roll(run, 2, 4), right = x + dice.roll(run, 2, 4),
    top = y - dice.roll(run, 2, 3), bottom = y + dice.roll(run, 2, 3),
  }
  for row = room.top, room.bottom do
    for column = room.left, room.right do
      local aside = (row == room.top or row == room.bottom) and math.abs(column - x) > 1
      local character = "."
      if aside and dice.chance(run, FURNITURE_CHANCE) then
        character = dice.pick(run, FURNITURE)
      end
      cells[row + 1][column + 1] = character
    end
  end
  return room
end

local function dig_corridor(run, cells, a, b)
  local lane = 0 -- cells to one side of the line between their centres
  if a.room and b.room then
    lane = dice.roll(run, -1, 1)
  end
  local dx, dy = (b.x - a.x) / WIDTH, (b.y - a.y) / HEIGHT
  for step = 0, grid.steps(a, b) do
    local cell = { x = a.x + step * dx + lane * dy, y = a.y + step * dy + lane * dx }
    if cells[cell.y + 1][cell.x + 1] == " " then
      local doorway = (a.room and grid.within(a.room, cell)) or (b.room and grid.within(b.room, cell))
      local has_door = doorway and dice.chance(run, DOOR_CHANCE)
      cells[cell.y + 1][cell.x + 1] = has_door and "+" or ","
    end
  end
end

local function wall_around(cells, x, y)
  for row = y - 1, y + 1 do
    local line = cells[row]
    for column = x - 1, x + 1 do
      if line[column] == " " then
        line[column] = "#"
      end
    end
  end
end

local function build_walls(cells)
  for y = 2, grid.ROWS - 1 do
    for x = 2, grid.COLUMNS - 1 do
      if cells[y][x] ~= " " and cells[y][x] ~= "#" then
        wall_around(cells, x, y)
      end
    end
  end
end

---Returns a map, and its rooms.
---@param run table
---@return string[], table[]
function layout.make(run)
  local cells = {}
  local sectors = {}
  local rooms = {}
  local junctions = 0
  for y = 1, grid.ROWS do
    local line = {}
    for x = 1, grid.COLUMNS do
      line[x] = " "
    end
    cells[y] = line
  end
  for i = 0, ACROSS * DOWN - 1 do
    sectors[i + 1] = {
      x = (i % ACROSS + 0.5) * WIDTH, y = (math.floor(i / ACROSS) + 0.5) * HEIGHT, links = {}, ways = 0,
    }
  end
  local links = join(run, sectors)
  for _, sector in ipairs(sectors) do
    if sector.ways > 1 and junctions < MOST_JUNCTIONS and dice.chance(run, JUNCTION_CHANCE) then
      junctions = junctions + 1
    else
      sector.room = dig_room(run, cells, sector)
      rooms[#rooms + 1] = sector.room
    end
  end
  for _, pair in ipairs(links) do
    dig_corridor(run, cells, pair[1], pair[2])
  end
  build_walls(cells)
  local map = {}
  for y, line in ipairs(cells) do
    map[y] = table.concat(line)
  end
  return map, rooms
end

return layout
