-- A winding passage: tendrils sweep it, and eggs lie in its hollows, where the Moonlet can get at them.

local ambush = require("stages.stage2.ambush")
local cave = require("stages.stage2.cave")
local difficulty = require("lib.difficulty")
local formations = require("lib.formations")

cave.define("base:hatchery_cave", {
  ceiling  = "123333333333322222222222345678999999999998765432222222222234444444567888888888887654443210",
  hanging  = "      b   T     E  P  C            s  C           E    T      bE         P f  C",
  standing = "     l  E           t f C        E  P  T          C  E f         P    E l E  T    C",
  floor    = "123333333334567888888888887654333333333333456789999999999998765433333333333333333333333210",
})

define.wave("base:hatchery", {
  background = "base:ribcage", scroll = cave.SPEED, linger = 0,
  run = function()
    local ground = spawn("base:hatchery_cave", { x = world.width })
    wait(4)
    ambush.gnats(480, difficulty.pick(3, 3, 4))
    wait(6)
    cave.deliver(ground, "base:missile")
    wait(8)
    formations.file("base:gnat", { y = cave.lane(ground), count = 3 + difficulty.players(), gap = 0.3 })
    wait(6)
    ambush.gnats(560, difficulty.pick(4, 5, 7))
    cave.wait_for_end(ground)
  end,
})
