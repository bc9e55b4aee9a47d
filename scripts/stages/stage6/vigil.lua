-- A breather: the first sight of the light, and supplies for what is left.

local banner = require("lib.banner")
local field = require("lib.field")
local formations = require("lib.formations")

define.wave("base:vigil", {
  background = "base:core_lit", scroll = 140, linger = 0,
  run = function()
    spawn("base:courier", { x = field.ENTRY, y = 400, data = { cargo = "base:crystal_straight" } })
    wait(2)
    banner.hint("Something is alive in there. The Moonlet is pulling toward it", 6)
    spawn("base:courier", { x = field.ENTRY, y = 640, data = { cargo = "base:life" } })
    formations.file("base:drone", { y = 260, path = "base:weave" })
    formations.file("base:drone", { y = 770, path = "base:weave", mirror = true })
    wait(3)
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:guard" } })
    wait(5)
  end,
})
