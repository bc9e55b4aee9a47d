-- The climax: shepherds whose orbits mesh like gears, and then the orrery.

local field = require("lib.field")
local squads = require("stages.stage4.squads")

define.wave("base:clockwork", {
  linger = 3,
  run = function()
    squads.shepherd(250, "mill")
    wait(1.5)
    squads.shepherd(790, "mill")
    wait(2.5)
    squads.one("base:geode", field.MIDDLE)
    squads.extras("base:prism")
    wait(1)
    squads.shepherd(field.MIDDLE, "nested")
    wait(3)
    squads.strays({ 160, 860, 380, 660 }, 0.8)
    squads.wheel(220, 140, 3)
    squads.wheel(810, 140, -3)
    wait(3)
    squads.one("base:courier", field.MIDDLE, { cargo = "base:power" })

    local orrery = spawn("base:orrery", { x = field.ENTRY + 480, y = field.MIDDLE })
    for i = 1, 4 do
      if wait_for(orrery, { timeout = 4 }) then
        break
      end
      squads.strays({ i % 2 == 0 and 700 or 330 }, 1)
      squads.wheel(i % 2 == 0 and 220 or 810, 140, 3)
    end
    wait_for(orrery, { timeout = 4 })
  end,
})
