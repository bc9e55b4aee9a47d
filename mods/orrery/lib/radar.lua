-- Finds targets. A coarse grid says which sides are near, so that a ship with no enemy near it skips the search.

local radar = {}

local CELL = 1000 -- more than any ship looks, plus what it flies between sweeps
local ROW = 64 -- more than the cells in a row of the grid
local SWEEP = 0.25 -- seconds between sweeps, each of which is of one side
local AROUND = { -ROW - 1, -ROW, -ROW + 1, -1, 0, 1, ROW - 1, ROW, ROW + 1 }

-- Negative, as the sandbox keeps a table with high whole keys as a long list.
local function cell_of(x, y)
  return -(math.floor(y / CELL) + 2) * ROW - math.floor(x / CELL)
end

local function sweep(team)
  local held = {}
  local near = {}
  for _, unit in ipairs(world.find{ team = team, with = "orrery:unit" }) do
    held[cell_of(unit.x, unit.y)] = true
  end
  for cell in pairs(held) do
    for _, step in ipairs(AROUND) do
      near[cell + step] = true
    end
  end
  state.radar[team] = near
end

local function nearest(unit, radius, tag)
  local x, y = unit.x, unit.y
  local own = unit.team
  local cell = cell_of(x, y)
  local best = nil
  for team, near in pairs(state.radar) do
    local foe
    if team ~= own and near[cell] then
      foe = world.nearest{ team = team, with = tag, near = { x = x, y = y, radius = radius } }
    end
    if foe and fog.sees(own, foe.x, foe.y) then
      best = foe
      radius = math.sqrt((foe.x - x) ^ 2 + (foe.y - y) ^ 2)
    end
  end
  return best
end

---Tells whether no other side is near. It knows more than the fog shows, so use it only to skip a search.
---@param unit Entity
---@return boolean
function radar.quiet(unit)
  local cell = cell_of(unit.x, unit.y)
  local own = unit.team
  for team, near in pairs(state.radar) do
    if near[cell] and team ~= own then
      return false
    end
  end
  return true
end

---Returns the nearest enemy that a unit's side sees within a radius, and an armed one before any other.
---@param unit Entity
---@param radius number
---@return Entity?
function radar.find(unit, radius)
  local any = nearest(unit, radius, "orrery:unit")
  if not any or any:get("orrery:armed") then
    return any
  end
  return nearest(unit, radius, "orrery:armed") or any
end

define.system("orrery:radar", {
  every = SWEEP,
  run = function()
    local number = math.floor(world.time / SWEEP + 0.5) % 4 + 1
    for team, side in pairs(state.sides or {}) do
      if side.number == number then
        sweep(team)
      end
    end
  end,
})

return radar
