-- Inside the station: a floor and a ceiling, all that has come before, and a gunship at the far gate.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local scenery = require("stages.stage1.scenery")

local SPEED = 144 -- three columns of the map a second

define.ground("base:docks_ground", {
  sprite = "base:tiles1", tiles = scenery.tiles, marks = scenery.marks, speed = SPEED,
  map = {
    "########################==##############################################====",
    "######################..==....#######.........##########################....",
    "########........T.......==....#######.............T....T..##############....",
    "#####...................==......T..a........................#######.........",
    "#####...................==..................................#######.........",
    "%%###...................==....................................T..b..........",
    "..b.....................==..................................................",
    "......................######................................................",
    "......................######................................................",
    ".......................T..b.................................................",
    "............................................................................",
    "............................................................................",
    ".........................................T..b...............................",
    "........................................######..............................",
    "........................................######..............................",
    "..b.......................................==.................T...b..........",
    "%####.....................................==................#######.........",
    "%####.....................................==................#######..d......",
    "########..k..T.....S..........a..T....S...==....k.......S...############....",
    "######################......############..==..######%%##################....",
    "##########################################==############################====",
    "##########################################==############################====",
  },
})

define.wave("base:docks", {
  background = "base:station", scroll = SPEED, linger = 6,
  run = function()
    local ground = spawn("base:docks_ground", { x = world.width })
    wait(3)
    formations.file("base:drone", { y = 540, count = 6 })
    wait(4)
    spawn("base:courier", { x = field.ENTRY, y = 528, data = { cargo = "base:crystal_bounce" } })
    wait(3)
    formations.file("base:drone", { y = 540, count = 8 })
    wait(5)
    formations.scatter("base:drifter", { count = 2 + difficulty.players(), seconds = 4, top = 500, bottom = 540 })
    wait(4)
    spawn("base:courier", { x = field.ENTRY, y = 528, data = { cargo = "base:shield" } })
    wait(3)
    formations.wedge("base:drone", { y = 520, ranks = 1 })
    wait(5.5)

    spawn("base:bulwark", { x = field.ENTRY + 60, y = field.MIDDLE })
    wait(4)
    formations.file("base:drone", { y = 400, path = "base:weave" })
    wait(2)
    spawn("base:courier", { x = field.ENTRY, y = 620, data = { cargo = "base:power" } })
    formations.file("base:drone", { y = 640, path = "base:weave", mirror = true })
    wait_for(ground)
  end,
})
