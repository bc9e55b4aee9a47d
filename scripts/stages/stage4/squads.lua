-- The ways in which stage four's waves send things in. Each returns at once.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local squads = {}

---Sends one enemy in from the right.
---@param id string
---@param y number
---@param data? table
---@return Entity
function squads.one(id, y, data)
  return spawn(id, { x = field.ENTRY, y = y, data = data })
end

---Sends an enemy for each player after the first, spread over the field's height.
---@param id string
function squads.extras(id)
  local count = difficulty.players() - 1
  for i = 1, count do
    spawn(id, { x = field.ENTRY + 60 * i, y = 2 * field.MIDDLE * i / (count + 1) })
  end
end

---Sends flurries in a wheel that rolls across the field. Shot down to the last, it leaves a gem.
---@param y number
---@param radius number
---@param period number Seconds for a turn; a negative one goes anticlockwise.
function squads.wheel(y, radius, period)
  local count = math.floor(radius / difficulty.pick(26, 20, 17))
  local tally = { left = count }
  for i = 1, count do
    local data = { radius = radius, period = period, phase = 360 * i / count }
    local flurry = spawn("base:flurry", { x = field.ENTRY + radius, y = y, data = data })
    flurry:add("base:squad").tally = tally
  end
end

---Sends a shepherd from far enough out that its rocks, too, start out of sight.
---@param y number
---@param system string One of those in enemies/shepherd.lua.
function squads.shepherd(y, system)
  spawn("base:shepherd", { x = field.ENTRY + 320, y = y, data = { system = system } })
end

---Sends stray bergs one after another, at the given heights. On hard, each has a mirror image.
---@param heights number[]
---@param gap number Seconds between them.
function squads.strays(heights, gap)
  task(function()
    for i, y in ipairs(heights) do
      spawn("base:stray_berg", { x = field.ENTRY + 70, y = y, data = { period = i % 2 == 0 and 2.2 or -2.2 } })
      wait(gap / 2)
      if difficulty.pick(false, false, true) then
        spawn("base:stray_berg", { x = field.ENTRY + 70, y = 2 * field.MIDDLE - y })
      end
      wait(gap / 2)
    end
  end)
end

---Sends a weaver across the field from the top, or with a `heading` of -1 from the bottom, to hang a wall.
---@param heading integer
function squads.curtain(heading)
  spawn("base:ice_weaver", { x = 1860, y = field.MIDDLE - 620 * heading, data = { heading = heading } })
end

return squads
