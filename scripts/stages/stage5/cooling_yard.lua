-- A breather under the open sky, with gifts, and ladles that can be watched from afar.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local line = require("stages.stage5.line")

line.define("base:cooling_yard_line", {
  { 4, roof = 1, floor = 3 },
  { 22, roof = 0, floor = 0 },
  { 5, roof = 0, floor = 3, stands = "base:ingots" },
  { 4, roof = 0, floor = 4, iron = true, stands = "base:ingots" },
  { 16, roof = 0, floor = 0 },
  { 4, roof = 0, floor = 5, stands = "base:ingots" },
  { 22, roof = 0, floor = 0 },
  { 5, roof = 0, stands = "base:ingots" },
  { 5, roof = 0, stands = "base:ingots" },
})

define.wave("base:cooling_yard", {
  background = "base:foundry_lake", linger = 0,
  run = function()
    local length = line.lay("base:cooling_yard_line")
    line.pace(200, 3.5)
    wait(1.5)
    spawn("base:courier", {
      x = field.ENTRY, y = 600, data = { cargo = difficulty.pick("base:shield", "base:power", "base:power") },
    })
    spawn("base:ladle", { x = field.ENTRY, y = 240 })
    wait(3)
    formations.wedge("base:drone", { y = 620, ranks = 3 })
    formations.scatter("base:ladle", { count = 1 + difficulty.players(), seconds = 4, top = 200, bottom = 380 })
    wait(2.5)
    spawn("base:courier", { x = field.ENTRY, y = 520, data = { cargo = "base:crystal_bounce" } })
    wait(2)
    formations.file("base:drone", { y = 640, count = 7, path = "base:weave" })
    line.finish(length)
  end,
})
