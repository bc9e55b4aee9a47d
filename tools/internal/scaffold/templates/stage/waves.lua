local formations = require("base:lib.formations")

define.wave("mymod:pickets", {
  run = function()
    wait(2)
    formations.file("base:drone", { y = 300, count = 6 })
    wait(2)
    formations.wedge("base:drone", { y = 700, ranks = 3 })
    formations.scatter("base:boulder", { count = 6, seconds = 5 })
    wait(5)
  end,
})

-- Each character is a cell of 48 pixels. A T is a turret that stands on the cell below.
define.ground("mymod:outpost", {
  sprite = "base:tiles1", speed = 200,
  tiles = { ["#"] = { row = 1, variants = 4 } },
  marks = { T = "base:turret" },
  map = {
    "..............T...........",
    "...T.......######.........",
    "..####.....######....T....",
    "##########################",
  },
})

define.wave("mymod:outpost", {
  scroll = 200,
  run = function()
    spawn("mymod:outpost", { x = world.width, y = 840 })
    formations.scatter("base:drifter", { count = 5, seconds = 8, bottom = 700 })
    wait(14)
  end,
})
