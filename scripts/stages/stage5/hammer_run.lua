-- The climax: presses in a rolling wave, and sluices, at speed and under attack from both ends.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local line = require("stages.stage5.line")
local rear = require("lib.rear")

local SPEED = 300

-- Each press of a row is as late as a ship takes to reach it, so one that passes the first in time passes them all.
local ROLL = 8 * 48 / SPEED / 3

line.define("base:hammer_run_line", {
  { 6, floor = 3, molten = true },
  { 3, roof = 3, floor = 4, stands = "base:turret" },
  { 8, roof = 3, floor = 3, iron = true, hangs = "base:press", stands = "base:press" },
  { 8, roof = 3, floor = 3, iron = true, hangs = "base:press", stands = "base:press", beat = ROLL },
  { 8, roof = 3, floor = 3, iron = true, hangs = "base:press", stands = "base:press", beat = 2 * ROLL },
  { 9, floor = 3, molten = true, hangs = "base:turret" },
  { 3 },
  { 4, iron = true, hangs = "base:sluice" },
  { 10, stands = "base:strider" },
  { 4, iron = true, stands = "base:sluice", beat = 0.5 },
  { 8, stands = "base:turret" },
  { 3, roof = 4, floor = 5, hangs = "base:turret" },
  { 8, roof = 6, floor = 8, iron = true, hangs = "base:press" },
  { 8, roof = 6, floor = 8, iron = true, stands = "base:press", beat = ROLL },
  { 8, roof = 6, floor = 8, iron = true, hangs = "base:press", beat = 2 * ROLL },
  { 3, roof = 4, floor = 5, stands = "base:turret" },
  { 4 },
})

define.wave("base:hammer_run", {
  background = "base:foundry_hearth", linger = 0,
  run = function()
    line.pace(SPEED, 1.5)
    local length = line.lay("base:hammer_run_line")
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:power" } })
    wait(2)
    spawn("base:welder", { x = field.ENTRY, y = 520 })
    formations.file("base:wingnut", { y = 420, count = 6 })
    wait(3)
    rear.ambush("base:wingnut", 520, 4)
    spawn("base:ladle", { x = field.ENTRY, y = 320 })
    wait(3)
    formations.scatter("base:ripsaw", { count = 2 + difficulty.players(), seconds = 5, top = 360, bottom = 700 })
    wait(4)
    rear.ambush("base:shunter", 520)
    spawn("base:welder", { x = field.ENTRY, y = 480 })
    wait(4)
    formations.file("base:wingnut", { y = 500, count = 6 })
    wait(2)
    rear.ambush("base:wingnut", 480, 4)
    spawn("base:courier", { x = field.ENTRY, y = 500, data = { cargo = "base:shield" } })
    wait_for(length)
  end,
})
