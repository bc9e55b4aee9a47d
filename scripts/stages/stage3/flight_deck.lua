-- A breather: up through the flight deck that runs from keel to deck, where the fuel is kept.

local banner = require("lib.banner")
local field = require("lib.field")
local formations = require("lib.formations")
local warship = require("stages.stage3.warship")

local UNDER, INSIDE = -700, -60 -- the ship's y

define.wave("base:flight_deck", {
  linger = 0,
  run = function()
    local ship = warship.join(84, warship.ABOVE)
    warship.steer(ship, 90, UNDER)
    warship.steer(ship, 98, UNDER)
    banner.hint("Climb into the flight deck", 4)
    warship.steer(ship, 112, INSIDE)
    spawn("base:courier", { x = field.ENTRY, y = 520, data = { cargo = "base:shield" } })
    warship.steer(ship, 120, INSIDE)
    formations.file("base:drone", { y = 160, count = 6, path = "base:down_the_ramp" })
    warship.steer(ship, 132, INSIDE)
    spawn("base:courier", { x = field.ENTRY, y = 130, data = { cargo = "base:speed" } })
    warship.steer(ship, 142, INSIDE + 120)
  end,
})

define.path("base:down_the_ramp", {
  smooth = true,
  keys = {
    { time = 0, x = 0, y = 0 },
    { time = 0.8, x = -330, y = 40 },
    { time = 2, x = -900, y = 330 },
    { time = 5, x = -2300, y = 360 },
  },
})
