-- A breather, out in the planet's shadow: a ribbon of gems under the aurora.

local field = require("lib.field")
local squads = require("stages.stage4.squads")

local GEMS = 18
local GEM_SECONDS = 0.25
local SWING = 240

define.wave("base:diamond_dust", {
  background = "base:ring_night", scroll = 320, linger = 0,
  run = function()
    wait(1.5)
    squads.one("base:courier", 360, { cargo = "base:guard" })
    for i = 1, GEMS do
      spawn("base:gem", { x = field.ENTRY, y = field.MIDDLE + SWING * math.sin(2 * math.pi * i / GEMS) })
      wait(GEM_SECONDS)
    end
    squads.one("base:courier", 680, { cargo = "base:missile" })
    wait(3)
  end,
})
