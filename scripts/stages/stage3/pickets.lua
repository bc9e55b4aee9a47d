-- The warship's escort: cutters and a corvette in open sky, where there is room to learn them.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

define.wave("base:pickets", {
  linger = 2,
  run = function()
    wait(2.5)
    formations.file("base:cutter", { y = 300, count = 3, gap = 0.4 })
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:crystal_straight" } })
    wait(3)
    formations.file("base:cutter", { y = 740, count = 3, gap = 0.4 })
    wait(3)
    spawn("base:corvette", { x = field.ENTRY + 60, y = 400 })
    wait(3)
    formations.wedge("base:drone", { y = 720, ranks = 2 })
    wait(3)
    if difficulty.players() > 1 or difficulty.pick(false, false, true) then
      spawn("base:corvette", { x = field.ENTRY + 60, y = 760 })
    end
    formations.wedge("base:cutter", { y = field.MIDDLE, ranks = difficulty.pick(1, 2, 2), spacing = 130 })
    wait(2)
    spawn("base:courier", { x = field.ENTRY, y = 660, data = { cargo = "base:power" } })
    wait(3)
  end,
})
