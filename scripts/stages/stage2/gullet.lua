-- The way in: a wide cave, with crawlers on its walls and then polyps.

local cave = require("stages.stage2.cave")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

cave.define("base:gullet_cave", {
  ceiling  = "123333333334555555555554322222223444444444456777777777765433333333345555555555543210",
  hanging  = "       b        t s        C         l  C        b C         P  C      l  b C",
  standing = "     l    C  t      b  C    C       f  P        l   t  P    C       P s  l  C",
  floor    = "123333344444444566666666654333455555555555432222222222222344444566666666666666543210",
})

define.wave("base:gullet", {
  background = "base:ribcage", scroll = cave.SPEED, linger = 0,
  run = function()
    local ground = spawn("base:gullet_cave", { x = world.width })
    wait(2)
    formations.file("base:drone", { y = field.MIDDLE, path = "base:weave" })
    wait(2)
    cave.deliver(ground, "base:crystal_crawl")
    wait(5)
    formations.wedge("base:drone", { y = cave.lane(ground), ranks = 1 })
    wait(5)
    formations.file("base:gnat", { y = cave.lane(ground), count = 2 + difficulty.players(), gap = 0.4 })
    wait(5)
    cave.deliver(ground, "base:power")
    wait(4)
    formations.file("base:gnat", { y = cave.lane(ground), count = 4 + difficulty.players(), gap = 0.3 })
    cave.wait_for_end(ground)
  end,
})
