-- The cave opens out, and the wyrms come: first in plain sight, and then out of the walls.

local ambush = require("stages.stage2.ambush")
local cave = require("stages.stage2.cave")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

cave.define("base:burrows_cave", {
  ceiling  = "123333333333322222222344444444444333333333333333322222222344444444444443333333333333333333333210",
  hanging  = "       t b       l          s  P         t  b  C     l          f   C     E  t   b     C",
  standing = "      l     f   E      t         b   l C           s  t          P l         b     t   C",
  floor    = "123444444444444444433333333444444444444445555555555555555554333333333334444444444444444444443210",
})

define.wave("base:burrows", {
  background = "base:ribcage", scroll = cave.SPEED, linger = 0,
  run = function()
    local ground = spawn("base:burrows_cave", { x = world.width })
    wait(2)
    cave.deliver(ground, "base:crystal_bounce")
    wait(4)
    spawn("base:wyrm", { x = field.ENTRY, y = field.MIDDLE })
    wait(5.5)
    ambush.wyrm(1550, { path = "base:wyrm_arch", length = 10 })
    wait(3)
    ambush.wyrm(1000, { path = "base:wyrm_arch", length = 10, mirror = true })
    wait(4.5)
    spawn("base:wyrm", { x = field.ENTRY, y = field.MIDDLE, data = { path = "base:wyrm_knot", length = 22 } })
    wait(2)
    cave.deliver(ground, "base:speed")
    ambush.wyrm(1100, { path = "base:wyrm_arch", length = 10 })
    wait(4)
    ambush.wyrm(1400, { path = "base:wyrm_spiral", length = difficulty.pick(10, 16, 20) })
    if difficulty.pick(0, 1, 2) + difficulty.players() > 2 then
      wait(1.5)
      ambush.wyrm(1050, { path = "base:wyrm_arch", length = 10, mirror = true })
    end
    cave.wait_for_end(ground)
  end,
})
