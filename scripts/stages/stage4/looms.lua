-- Weavers, on a sheet that starts empty: all its ice is what they lay, so the sooner they die the less there is.

local field = require("lib.field")
local formations = require("lib.formations")
local ice = require("stages.stage4.ice")
local squads = require("stages.stage4.squads")

local SPEED = 192
local COLUMNS = 132

ice.define_sheet("base:looms_sheet", ice.blank(COLUMNS))

define.wave("base:looms", {
  scroll = SPEED, linger = 0,
  run = function()
    spawn("base:looms_sheet"):move{ vx = -SPEED }
    squads.one("base:ice_weaver", 280)
    wait(1.5)
    squads.one("base:ice_weaver", 760)
    squads.one("base:courier", field.MIDDLE, { cargo = "base:missile" })
    wait(3)
    squads.curtain(1)
    wait(2)
    squads.one("base:prism", 330)
    squads.one("base:geode", 720)
    squads.extras("base:geode")
    wait(2)
    squads.curtain(-1)
    wait(2)
    squads.wheel(field.MIDDLE, 240, 4)
    squads.strays({ 300, 740, 500 }, 0.9)
    wait(2)

    -- These two braid a corridor, and lancers come down it.
    squads.one("base:ice_weaver", 200)
    squads.one("base:ice_weaver", 830)
    wait(1.5)
    formations.file("base:lancer", { y = field.MIDDLE, count = 3, gap = 0.7 })
    wait(2.5)
    squads.curtain(1)
    squads.one("base:courier", 620, { cargo = "base:crystal_bounce" })
    wait(1.5)
    squads.one("base:prism", 240)
    squads.one("base:prism", 800)
    squads.extras("base:prism")
    wait(1.5)
    squads.curtain(-1)
    wait(1)
    squads.one("base:geode", field.MIDDLE)
    squads.strays({ 700, 320, 540 }, 1)
    wait(5.5)
  end,
})
