-- The way down: one figure at a time, with room to watch it.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

define.wave("base:threshold", {
  linger = 2,
  run = function()
    wait(2)
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:crystal_straight" } })
    formations.file("base:votive", { y = 260, count = 6, gap = 0.35 })
    formations.file("base:votive", { y = 780, count = 6, gap = 0.35 })
    wait(4)

    banner.hint("Hold {base:focus} to slip between bullets", 5)
    spawn("base:spindle", { x = field.ENTRY, y = field.MIDDLE })
    wait(5)
    for _, y in ipairs{ 300, 730, 516 } do
      spawn("base:moth", { x = field.ENTRY, y = y })
      wait(1)
    end
    wait(1)

    spawn("base:spindle", { x = field.ENTRY, y = 250 })
    spawn("base:spindle", { x = field.ENTRY, y = 780, data = { direction = -1 } })
    wait(2)
    formations.wedge("base:votive", { y = field.MIDDLE, ranks = math.min(3, difficulty.players()) })
    wait(3)
  end,
})
