-- A side's queue of ships. Each of its yards takes the first job that none has.

local building = require("lib.building")
local geometry = require("lib.geometry")
local sides = require("lib.sides")
local units = require("lib.units")

local shipyard = {}

shipyard.MOST_SHIPS = 250
local MOST_JOBS = 24
local STEP_SECONDS = 0.5
local RALLY_DISTANCE = 280 -- from a yard that has no rally point to where its ships gather
local RALLY_RADIUS = 170

---Returns how many ships of a kind a side has, with those on order.
---@param side table
---@param kind string
---@return integer
function shipyard.count(side, kind)
  local count = #units.owned(side, kind)
  for _, job in ipairs(side.jobs) do
    if job.kind == kind then
      count = count + 1
    end
  end
  return count
end

---Pays for a ship and queues it; or returns why not.
---@param side table
---@param spec table
---@return string? refusal
function shipyard.enqueue(side, spec)
  if not building.having(side.team, "launches")[1] then
    return "Build a space yard first."
  elseif #side.jobs >= MOST_JOBS then
    return "The queue is full."
  elseif #world.find{ team = side.team, with = "orrery:ship" } + #side.jobs >= shipyard.MOST_SHIPS then
    return "Your fleet is as large as it can be."
  elseif spec.most and shipyard.count(side, spec.id) >= spec.most then
    return "You can have only " .. spec.most .. " of those."
  elseif sides.cannot_afford(side, spec) then
    return sides.cannot_afford(side, spec)
  end
  sides.credit(side, -spec.minerals, -spec.energy)
  table.insert(side.jobs, { kind = spec.id, progress = 0 })
end

---Takes the last ship of a kind off the queue, and gives its price back.
---@param side table
---@param spec table
function shipyard.cancel(side, spec)
  for i = #side.jobs, 1, -1 do
    if side.jobs[i].kind == spec.id then
      table.remove(side.jobs, i)
      sides.credit(side, spec.minerals, spec.energy)
      return
    end
  end
end

local function launch(side, spec, yard)
  local orders = {}
  if not spec.idle then -- workers find their own way
    local rally = yard.data.rally or geometry.offset(yard, geometry.bearing(side.star, yard), RALLY_DISTANCE)
    orders[1] = geometry.offset(rally, math.random(360), RALLY_RADIUS * math.sqrt(math.random()))
    orders[1].verb = "advance"
  end
  spawn(spec.id, { at = yard.position, team = side.team, data = { orders = orders } })
  sides.play(side, "orrery:launched")
end

local function work(side)
  local yards = building.having(side.team, "launches")
  local busy = {}
  local left = {}
  for _, job in ipairs(side.jobs) do
    if job.yard and job.yard.alive then
      busy[job.yard] = true
    else
      job.yard = nil
    end
  end
  for _, job in ipairs(side.jobs) do
    for _, yard in ipairs(yards) do
      if not job.yard and not busy[yard] then
        job.yard = yard
        busy[yard] = true
      end
    end
    local spec = units.specs[job.kind]
    if job.yard then
      job.progress = job.progress + STEP_SECONDS / spec.seconds
    end
    if job.progress >= 0.999 then
      launch(side, spec, job.yard)
    else
      left[#left + 1] = job
    end
  end
  side.jobs = left
end

define.system("orrery:shipyards", {
  every = STEP_SECONDS,
  run = function()
    for _, side in ipairs(sides.standing()) do
      if side.jobs[1] then
        work(side)
      end
    end
  end,
})

return shipyard
