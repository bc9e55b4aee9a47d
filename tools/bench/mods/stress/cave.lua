-- The swarm between a floor and a ceiling that scroll, with a rock now and then.

local swarm = require("swarm")

local COLUMNS, ROWS = 400, 23

local map = {}
for row = 1, ROWS do
  local cells = {}
  for column = 1, COLUMNS do
    local wall = math.min(row, ROWS + 1 - row) <= 1 + column % 7 / 3
    local rock = column % 25 < 2 and (row + column) % 11 < 2
    cells[column] = (wall or rock) and "#" or "."
  end
  map[row] = table.concat(cells)
end

define.terrain("stress:cave", { tiles = { ["#"] = {} }, map = map })
define.entity("stress:cave", { terrain = "stress:cave" })

swarm.game("cave", {}, function()
  spawn("stress:cave"):move{ vx = -120 }
  swarm.turrets(400, {})
  swarm.ships()
end)
