-- Memory that is held through the engine. Each of these must meet a limit.

local case = require("case")

local PAGE = 200000
local kept = {}

local function keep(value)
  kept[#kept + 1] = value
end

local function hoard(name, times, make)
  case.each_tick(name, times, function()
    return function() keep(make()) end
  end)
end

local function dead(entity)
  entity:destroy()
  return entity
end

local function heavy(id)
  return spawn(id or "costs:mote", { data = { page = case.text(PAGE) } })
end

define.component("costs:note", { page = "" })
define.bullet("costs:idler", { life = 120 })

hoard("graveyard", 20, function() return dead(heavy()) end)

hoard("handles", 2000, function() return dead(spawn("costs:mote")) end)

hoard("views", 20, function()
  local mote = spawn("costs:mote")
  local view = mote:add("costs:note", { page = case.text(PAGE) })
  mote:destroy()
  return view
end)

hoard("parents", 20, function()
  local parent = heavy()
  local child = parent:attach(spawn("costs:mote"))
  parent:destroy()
  return child
end)

hoard("guns", 20, function()
  local gun = heavy()
  gun:fire("costs:idler", { speed = 0 })
  gun:destroy()
end)

-- The game's own task has them as its argument, so another has to fill them.
case.once("options", function()
  task(function()
    while true do
      for _ = 1, 20 do
        table.insert(world.options, case.text(PAGE))
      end
      wait()
    end
  end)
end)

case.each_tick("keys", 10, function()
  local key = case.text(PAGE)
  return function()
    local table = { [key] = 1 }
    table[case.text(PAGE)] = 2
    keep(table)
  end
end)

case.each_tick("waits", 5, function()
  local mote, motes = spawn("costs:mote"), {}
  for i = 1, 20000 do
    motes[i] = mote
  end
  return function() task(wait_for, motes) end
end)

case.each_tick("hitboxes", 5000, function()
  local mote, count = spawn("costs:mote"), 0
  mote.hitbox = { circle = 1 }
  return function()
    count = count + 1
    kept[-count] = mote.hitbox
  end
end)

local fields = {}
for i = 1, 64 do
  fields["field" .. i] = i
end
for i = 1, 20 do
  define.component("costs:wide" .. i, fields)
end

hoard("rows", 100, function()
  local mote = spawn("costs:mote")
  for i = 1, 20 do
    mote:add("costs:wide" .. i)
  end
end)

define.component("costs:listed", {})
define.system("costs:keep_lists", { with = { "costs:listed" }, run = function(entities)
  if #entities > 0 then
    keep(entities)
  end
end })

case.once("lists", function()
  for _ = 1, 15000 do
    spawn("costs:mote"):add("costs:listed")
  end
end)

define.bullet("costs:needle", { pierce = true, life = 120 })
define.entity("costs:pincushion", { team = "target", hitbox = { circle = 20 } })

case.each_tick("needles", 1, function()
  local gun, target = spawn("costs:mote"), {}
  for _ = 1, 200 do
    gun:fire("costs:needle", { speed = 0 })
  end
  return function()
    for i = 1, 100 do
      if target[i] then
        target[i]:destroy()
      end
      target[i] = spawn("costs:pincushion")
    end
  end
end)
