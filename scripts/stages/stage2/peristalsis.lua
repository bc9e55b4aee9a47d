-- The climax: a throat that climbs and falls, with a valve at each narrows, and all that lives here at once.

local ambush = require("stages.stage2.ambush")
local cave = require("stages.stage2.cave")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local sections = require("lib.sections")

cave.define("base:peristalsis_cave", {
  ceiling  = "123456666666666666654333333333344444444444444433333333345678999999999999876543333345666666666666543210",
  hanging  = "      b       s       E  C  T        V    b     E C P             s           E C       V   b",
  standing = "       l   V f        P   E            s   C        E  T  l      V  b   P  E  C           f",
  floor    = "123456777777777776544444444445678999999999999876544444444444444444444444444444445677777777777776543210",
})

define.wave("base:peristalsis", {
  background = "base:ribcage", scroll = cave.SPEED, linger = 0,
  run = function()
    local ground = spawn("base:peristalsis_cave", { x = world.width })
    wait(7)
    cave.deliver(ground, "base:crystal_straight")
    wait(8)
    formations.file("base:gnat", { y = cave.lane(ground), count = 3 + difficulty.players(), gap = 0.3 })
    wait(5)
    spawn("base:wyrm", { x = field.ENTRY, y = field.MIDDLE, data = { length = 10 } })
    wait(6)
    ambush.gnats(420, difficulty.pick(4, 5, 6))
    wait(6)
    cave.deliver(ground, "base:power")
    cave.wait_for_end(ground, 1400)
    ambush.gnats(500, difficulty.pick(4, 4, 6))
    sections.set_scenery({ background = "base:lair" }, 4)
    cave.wait_for_end(ground, 350)
  end,
})
