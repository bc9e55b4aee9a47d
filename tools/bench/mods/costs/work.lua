-- Calls that make the engine work. Each must be billed about what it costs.

local case = require("case")

local function nothing() end

local rows = {}
for y = 1, 1000 do
  rows[y] = ("#"):rep(1000)
end
define.terrain("costs:rock", { cell = 4, tiles = { ["#"] = {}, o = {} }, map = rows })
define.entity("costs:rock", { terrain = "costs:rock" })

case.each_tick("quarry", 3, function()
  return function()
    local rock = spawn("costs:rock")
    rock:set_tile(0, 0, "o")
    rock:destroy()
  end
end)

case.each_tick("functions", 2000, function()
  state.hooks = {}
  for _ = 1, 15000 do
    spawn("costs:mote", { data = {} })
  end
  return function() state.hooks.callback = nothing end
end)

case.each_tick("gaps", 3, function()
  local mote, options = spawn("costs:mote"), { [65000] = true }
  return function() pcall(mote.move, mote, options) end
end)

case.each_tick("deleted", 1, function()
  local mote, options = spawn("costs:mote"), {}
  for i = 1, 30000 do
    options["key" .. i] = true
  end
  for key in pairs(options) do
    options[key] = nil
  end
  return function() mote:move(options) end
end)

case.each_tick("strings", 2, function()
  local mote, name = spawn("costs:mote"), case.text(500000)
  return function()
    state.found = mote[name] or lookup.entity(name)
    pcall(spawn, name)
  end
end)

case.each_tick("hints", 5, function()
  local view, name = spawn("costs:mote"):add("costs:wide1"), case.text(128)
  local function misspell() return view[name] end
  return function() pcall(misspell) end
end)

case.each_tick("unpack", 3, function()
  local function spread() unpack({}, 1, 8000) end
  return function() task(spread) end
end)

case.each_tick("siblings", 30, function()
  local parent, children, turn = spawn("costs:mote"), {}, 0
  for i = 1, 15000 do
    children[i] = parent:attach(spawn("costs:mote"))
  end
  return function()
    turn = turn % #children + 1
    parent:attach(children[turn])
  end
end)

for i = 1, 5000 do
  define.component("costs:unused" .. i, {})
end

case.each_tick("components", 200, function()
  return function() spawn("costs:mote"):destroy() end
end)

case.each_tick("endings", 1, function()
  local ended, tasks = task(nothing), {}
  for i = 1, 5000 do
    tasks[i] = ended
  end
  return function() wait_for(tasks) end
end)

define.bullet("costs:spark", { life = 0 })

case.each_tick("slots", 4, function()
  local gun = spawn("costs:mote")
  for _ = 1, 50000 do
    gun:fire("costs:spark")
  end
  return world.clear_bullets
end)

local keys = {}
for i = 1, 1000 do
  keys[i] = { time = i, x = i, y = 0, event = "costs:passed" }
end
define.path("costs:long", { keys = keys })

case.once("followers", function()
  for _ = 1, 10000 do
    spawn("costs:mote"):follow("costs:long")
  end
end)

-- A map that is dug and filled in under fog, so that each team has tiles of its own.
case.each_tick("tunnels", 20, function()
  local rock = spawn("costs:rock")
  world.players()[1].team = "watcher"
  spawn("costs:eye").sight = 100
  for cell = 0, 9999, 2 do -- half is dug from the start, as it will be in the long run
    rock:set_tile(cell % 100 * 4, math.floor(cell / 100) * 4, "o")
  end
  return function()
    rock:set_tile(math.random(400), math.random(400), math.random(2) == 1 and "o" or "#")
  end
end, { field = { 400, 400 }, fog = { cell = 8 } })
