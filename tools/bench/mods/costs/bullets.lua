-- Volleys whose steps make the engine work long after the call, or for many bullets at once.

local case = require("case")

define.bullet("costs:pellet", { life = 2 })
define.entity("costs:mark", { team = "marks" })

case.each_tick("rattle", 1, function()
  local gun = spawn("costs:mote", { x = 900, y = 500 })
  return function()
    gun:fire("costs:pellet", { count = 32, spread = 360, speed = 30000, turn = 700, bounce = 100 })
  end
end)

case.each_tick("changes", 1, function()
  local gun, volley = spawn("costs:mote", { x = 900, y = 500 }), nil
  return function()
    if not volley or not pcall(volley.change, volley, { turn = world.tick % 90 }) then
      world.clear_bullets()
      volley = gun:fire("costs:pellet", { count = 4000, spread = 360, speed = 50, life = 60 })
    end
  end
end)

case.each_tick("aims", 2, function()
  local gun, steps = spawn("costs:mote", { x = 900, y = 500 }), {}
  for i = 1, 1000 do
    spawn("costs:mark", { x = i, y = i })
  end
  for i = 1, 16 do
    steps[i] = { at = i / 10, aim = "marks" }
  end
  return function() gun:fire("costs:pellet", { count = 64, spread = 360, steps = steps }) end
end)
