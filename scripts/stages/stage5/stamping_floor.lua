-- The first presses, each with room round it, and the first attack from behind.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local line = require("stages.stage5.line")
local rear = require("lib.rear")

line.define("base:stamping_floor_line", {
  { 8, roof = 0, stands = "base:ingots" },
  { 4, roof = 1 },
  { 6, roof = 3, iron = true, hangs = "base:press" }, -- this one cannot reach the floor
  { 8, stands = "base:ingots" },
  { 4, floor = 4, stands = "base:turret" },
  { 6, roof = 3, floor = 3, iron = true, stands = "base:press", beat = 0.5 },
  { 10, floor = 3, molten = true },
  { 4, roof = 4, floor = 4, hangs = "base:turret" },
  { 3, roof = 4, floor = 6 },
  { 6, roof = 6, floor = 8, iron = true, hangs = "base:press" },
  { 3, roof = 4, floor = 6, stands = "base:ingots" },
  { 14, floor = 3, molten = true },
  { 4, floor = 4, stands = "base:turret" },
  { 6, roof = 3, floor = 3, iron = true, hangs = "base:press", stands = "base:press", beat = 0.5 },
  { 12, stands = "base:strider" },
  { 4, roof = 4, hangs = "base:turret" },
  { 8, stands = "base:ingots" },
})

define.wave("base:stamping_floor", {
  linger = 0,
  run = function()
    line.pace(240, 1)
    local length = line.lay("base:stamping_floor_line")
    wait(1.5)
    formations.file("base:wingnut", { y = 700 })
    spawn("base:courier", { x = field.ENTRY, y = 560, data = { cargo = "base:crystal_straight" } })
    wait(2.5)
    banner.hint("Presses light up before they fall")
    formations.file("base:wingnut", { y = 420 })
    wait(3)
    spawn("base:ripsaw", { x = field.ENTRY, y = 560 })
    wait(3)
    banner.hint("Meet the Moonlet tail first, and it guards your back", 6)
    rear.ambush("base:wingnut", 620, 4)
    wait(4)
    formations.file("base:wingnut", { y = 520, count = 5 + difficulty.players() })
    wait(2)
    spawn("base:ripsaw", { x = field.ENTRY, y = 440 })
    spawn("base:courier", { x = field.ENTRY, y = 560, data = { cargo = "base:power" } })
    wait(2)
    rear.ambush("base:wingnut", 480, 4)
    spawn("base:ripsaw", { x = field.ENTRY, y = 620 })
    line.finish(length)
  end,
})
