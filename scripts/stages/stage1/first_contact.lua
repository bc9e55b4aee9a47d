-- Flying, firing and the first pickup, with nothing that shoots back until the very end.

local banner = require("lib.banner")
local field = require("lib.field")
local formations = require("lib.formations")

define.wave("base:first_contact", {
  linger = 2,
  run = function()
    wait(3)
    formations.file("base:drone", { y = field.MIDDLE })
    wait(2.5)
    formations.file("base:drone", { y = 280, path = "base:weave" })
    wait(2)
    formations.file("base:drone", { y = 750, path = "base:weave", mirror = true })
    wait(2)

    banner.hint("Shoot the round pod, and catch what it drops", 4)
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:power" } })
    wait(2.5)
    formations.file("base:drone", { y = 210, count = 7, gap = 0.2, path = "base:switchback" })
    wait(2.5)
    formations.file("base:drone", { y = 820, count = 7, gap = 0.2, path = "base:switchback", mirror = true })
    wait(2)
    formations.scatter("base:drifter", { count = 3, seconds = 2 })
    formations.wedge("base:drone", { y = field.MIDDLE, ranks = 3 })
    wait(2.5)
  end,
})
