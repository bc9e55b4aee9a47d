-- A* over a grid of nodes, with a binary heap, and sets that are keyed by tables.
local SIDE = 28

local function push(heap, node)
  local i = #heap + 1
  heap[i] = node
  while i > 1 do
    local parent = math.floor(i / 2)
    if heap[parent].estimate <= heap[i].estimate then break end
    heap[i], heap[parent] = heap[parent], heap[i]
    i = parent
  end
end

local function pop(heap)
  local top, last = heap[1], table.remove(heap)
  if #heap == 0 then return top end
  heap[1] = last
  local i = 1
  while true do
    local least = i
    for child = 2 * i, math.min(2 * i + 1, #heap) do
      if heap[child].estimate < heap[least].estimate then least = child end
    end
    if least == i then return top end
    heap[i], heap[least] = heap[least], heap[i]
    i = least
  end
end

local grid = {}
for y = 1, SIDE do
  grid[y] = {}
  for x = 1, SIDE do grid[y][x] = { x = x, y = y, cost = 1 + (x * 7 + y * 13) % 5 } end
end
local WAYS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

return function()
  local goal, heap, best = grid[SIDE][SIDE], {}, { [grid[1][1]] = 0 }
  push(heap, { cell = grid[1][1], estimate = 0 })
  while true do
    local cell = pop(heap).cell
    if cell == goal then return best[goal] end
    for _, way in ipairs(WAYS) do
      local row = grid[cell.y + way[2]]
      local other = row and row[cell.x + way[1]]
      if other and best[cell] + other.cost < (best[other] or math.huge) then
        best[other] = best[cell] + other.cost
        push(heap, { cell = other, estimate = best[other] + math.abs(goal.x - other.x) + math.abs(goal.y - other.y) })
      end
    end
  end
end
