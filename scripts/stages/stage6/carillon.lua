-- Bells: the fuller the field, the more it pays to break one. Moths come from behind, along the roof and the floor.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local rear = require("lib.rear")

define.wave("base:carillon", {
  scroll = 260, linger = 3,
  run = function()
    banner.hint("Break a bell, and the bullets around it fall silent", 6)
    spawn("base:bell", { x = field.ENTRY, y = field.MIDDLE })
    wait(5)
    rear.ambush("base:moth", 130)
    rear.ambush("base:moth", 900)
    spawn("base:courier", { x = field.ENTRY, y = 620, data = { cargo = "base:missile" } })
    wait(2)

    spawn("base:bell", { x = field.ENTRY, y = 280 })
    wait(1)
    spawn("base:bell", { x = field.ENTRY, y = 750 })
    wait(3)
    formations.file("base:votive", { y = field.MIDDLE, count = 4 + 2 * difficulty.players(), path = "base:weave" })
    wait(2)
    rear.ambush("base:moth", 130)
    rear.ambush("base:moth", 900)
    spawn("base:spindle", { x = field.ENTRY, y = field.MIDDLE })
    wait(5)
  end,
})
