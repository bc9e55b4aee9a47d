-- Bodies that are as much work as bodies can be. Each must be billed, or have its mod switched off.

local case = require("case")

local rows = {}
for y = 1, 500 do
  rows[y] = ("-"):rep(500)
end
define.terrain("costs:mesh", { cell = 4, tiles = { ["-"] = { one_way = true } }, map = rows })
define.entity("costs:mesh", { terrain = "costs:mesh" })
define.entity("costs:giant", { hitbox = { box = { 1900, 1900 } }, body = { gravity = 1000, bounce = 1 } })
define.entity("costs:crate", { hitbox = { box = { 8, 8 } }, body = { gravity = 1000, solid = true, mass = 1 } })

case.once("giants", function()
  for _ = 1, 60 do
    spawn("costs:mesh")
  end
  for _ = 1, 5000 do
    spawn("costs:giant", { x = 1000, y = 1000 }):push(1e5, -1e5)
  end
  wait(1e6)
end)

case.once("heap", function()
  for _ = 1, 15000 do
    spawn("costs:crate")
  end
  wait(1e6)
end)
