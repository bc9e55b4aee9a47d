-- What the engine must forget. Each of these can go on for ever.

local case = require("case")

local function nothing() end

define.entity("costs:listener", { run = function(self)
  on("hit:" .. self.id, nothing)
  self:task(wait_for, "death:" .. self.id)
  wait()
  self:destroy()
end })

case.each_tick("names", 50, function()
  return function() spawn("costs:listener") end
end)

-- Each phase starts the next, as a state machine does.
local function phase()
  wait()
  scope(phase)
end

case.each_tick("chain", 1, function()
  local first = scope(function()
    for _ = 1, 50 do
      scope(phase)
    end
  end)
  return function() world.find{ scope = first } end
end)

-- The same, where each phase leaves an entity and a scope that outlive it.
local function busy_phase()
  local mote = spawn("costs:mote")
  scope(function()
    wait(0.1)
    mote:destroy()
  end)
  wait()
  state.phase = scope(busy_phase)
end

case.each_tick("branches", 1, function()
  local first = scope(function()
    for _ = 1, 20 do
      scope(busy_phase)
    end
  end)
  return function() world.find{ scope = first } end
end)

define.entity("costs:runner", { run = function(self)
  scope(function()
    wait()
    spawn("costs:runner")
    self:destroy()
  end)
end })

case.once("relay", function()
  for _ = 1, 50 do
    spawn("costs:runner")
  end
end)

case.each_tick("sleepers", 5, function()
  return function()
    local mote = spawn("costs:mote", { data = { page = case.text(100000) } })
    mote:task(wait, 4)
    mote:destroy()
  end
end)

case.each_tick("timeouts", 400, function()
  task(function()
    while true do
      wait_for("ping", { timeout = 4 })
    end
  end)
  return function() emit("ping") end
end)

case.once("places", function()
  for round = 1, math.huge do
    for i = 1, 1000 do
      task(error, ("costs:growth.lua:%d: made up"):format(round * 1000 + i), 0)
    end
    wait(1)
  end
end)

-- An eye passes along the field, and all that it saw is destroyed behind its back.
define.entity("costs:eye", { team = "watcher", sight = 1 })
define.entity("costs:landmark", { visible = "remembered" })

case.each_tick("ghosts", 1, function()
  local eye, marks = spawn("costs:eye"), {}
  return function()
    local player = world.players()[1]
    player.team = "watcher"
    if world.tick % 4 ~= 0 then
      return
    end
    eye.x, eye.y = world.tick % 1920, math.floor(world.tick / 1920) * 8
    for i = 1, 1000 do
      if marks[i] then
        marks[i]:destroy()
      end
      marks[i] = spawn("costs:landmark", { x = eye.x, y = eye.y })
    end
  end
end, { field = { 1920, 64 }, fog = { cell = 4, every = 0 } })

-- Hazards that a script moves tick by tick, of which the engine keeps forecasts, trails and histories.
define.entity("costs:hazard", { team = "enemy", hitbox = { circle = 4 } })
define.entity("costs:pilot", { team = "player", hitbox = { circle = 4 }, on_touch = nothing })

case.each_tick("scripted", 1, function()
  local hazards = {}
  world.players()[1]:control(spawn("costs:pilot", { x = 100, y = 100 }))
  for i = 1, 300 do
    hazards[i] = spawn("costs:hazard")
  end
  return function()
    for _, hazard in ipairs(hazards) do
      hazard.x, hazard.y = math.random(200), math.random(200)
    end
    local oldest = world.tick % #hazards + 1
    hazards[oldest]:destroy()
    hazards[oldest] = spawn("costs:hazard")
  end
end)
