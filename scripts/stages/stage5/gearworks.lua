-- A crawl through the machinery: sluices and presses close together, with welders in the gaps between them.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local line = require("stages.stage5.line")
local rear = require("lib.rear")

local APPROACH = 260
local CRAWL = 110

line.define("base:gearworks_line", {
  { 4, iron = true },
  { 4, iron = true, hangs = "base:sluice" },
  { 4, iron = true },
  { 4, floor = 5, stands = "base:turret" },
  { 3, iron = true },
  { 4, iron = true, stands = "base:sluice" },
  { 4, iron = true },
  { 3, roof = 5, floor = 4, hangs = "base:turret" },
  { 6, roof = 7, floor = 7, iron = true, hangs = "base:press" },
  { 3, roof = 5, floor = 7 },
  { 6, roof = 7, floor = 7, iron = true, stands = "base:press", beat = 0.25 },
  { 3, roof = 4, floor = 4, stands = "base:turret" }, -- just behind the press, for a Moonlet at the rear
  { 5, iron = true, hangs = "base:turret" },
  { 4, iron = true, hangs = "base:sluice", beat = 0.5 },
  { 6, iron = true, stands = "base:turret" },
  { 36, stands = "base:ingots" }, -- so that the last gate is behind the ships before the line speeds up
})

define.wave("base:gearworks", {
  background = "base:foundry_gears", linger = 0,
  run = function()
    line.pace(APPROACH, 1)
    local length = line.lay("base:gearworks_line")
    wait(3)
    audio.play("base:whistle", { pitch = 0.75 })
    line.pace(CRAWL, 2.5)
    spawn("base:welder", { x = field.ENTRY, y = 380 })
    wait(4)
    rear.ambush("base:wingnut", 300, 4)
    spawn("base:courier", { x = field.ENTRY, y = 520, data = { cargo = "base:crystal_crawl" } })
    wait(3)
    spawn("base:welder", { x = field.ENTRY, y = 560 })
    wait(3)
    rear.ambush("base:wingnut", 720, 3 + difficulty.players())
    spawn("base:ripsaw", { x = field.ENTRY, y = 500 })
    wait(4)
    spawn("base:welder", { x = field.ENTRY, y = 480 })
    wait(2)
    rear.ambush("base:wingnut", 520, 4)
    wait(3)
    spawn("base:courier", { x = field.ENTRY, y = 520, data = { cargo = "base:speed" } })
    formations.file("base:wingnut", { y = 540, count = 6 })
    wait(2)
    line.pace(APPROACH, 4)
    formations.scatter("base:ripsaw", { count = 1 + difficulty.players(), seconds = 3, top = 300, bottom = 760 })
    line.finish(length)
  end,
})
