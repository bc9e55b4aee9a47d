-- A Lua system that reads and writes a component of a thousand entities in every tick.

local swarm = require("swarm")

define.component("stress:heat", { level = 0, rate = 1 })
define.entity("stress:coal", { sprite = "base:drone", components = { ["stress:heat"] = {} } })

define.system("stress:heating", {
  with = { "stress:heat" },
  run = function(entities, dt)
    for _, entity in ipairs(entities) do
      local heat = entity:get("stress:heat")
      heat.level = heat.level + heat.rate * dt
      if heat.level > entity.x then
        heat.level = 0
      end
    end
  end,
})

swarm.game("systems", {}, function()
  for i = 1, 1000 do
    spawn("stress:coal", { x = i, y = 500 })
  end
end)
