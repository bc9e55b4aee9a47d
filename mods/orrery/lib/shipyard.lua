-- A side's queue of ships. Each of its yards takes the first job that none has.

local building = require("lib.building")
local plane = require("lib.plane")
local sides = require("lib.sides")
local units = require("lib.units")

local shipyard = {}

shipyard.MOST_SHIPS = 250
local MOST_JOBS = 24
local STEP = 0.5
local MUSTER = 280 -- from a yard that has no rally point

---Returns how many ships of a kind a side has, with those on order.
---@param side table
---@param kind string
---@return integer
function shipyard.count(side, kind)
  local count = #units.owned(side, kind)
  for _, job in ipairs(side.jobs) do
    count = count + (job.kind == kind and 1 or 0)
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
  elseif sides.lack(side, spec) then
    return sides.lack(side, spec)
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
      return sides.credit(side, spec.minerals, spec.energy)
    end
  end
end

local function launch(side, spec, yard)
  local orders = {}
  if not spec.idle then -- workers find their own way
    local rally = yard.data.rally or plane.offset(yard, plane.bearing(side.star, yard), MUSTER)
    orders[1] = plane.offset(rally, math.random(360), 170 * math.sqrt(math.random()))
    orders[1].verb = "advance"
  end
  spawn(spec.id, { x = yard.x, y = yard.y, team = side.team, data = { orders = orders } })
  sides.play(side, "orrery:launched")
end

local function work(side)
  local yards, busy, left = building.having(side.team, "launches"), {}, {}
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
        job.yard, busy[yard] = yard, true
      end
    end
    local spec = units.specs[job.kind]
    job.progress = job.progress + (job.yard and STEP / spec.seconds or 0)
    if job.progress >= 0.999 then
      launch(side, spec, job.yard)
    else
      left[#left + 1] = job
    end
  end
  side.jobs = left
end

define.system("orrery:shipyards", {
  every = STEP,
  run = function()
    for _, side in ipairs(sides.standing()) do
      if side.jobs[1] then
        work(side)
      end
    end
  end,
})

return shipyard
