local MINERALS, ENERGY = 2, 1.5 -- a second, so that no side is ever left with nothing

require("lib.building").define("station", {
  title = "Space station", label = "Station",
  about = "A store, a gun and a building crew. Lose your last, and you are out.",
  minerals = 800, energy = 600, seconds = 50,
  class = 104, health = 5000, radius = 105, capacity = 600, reach = 1800, pioneer = true, crews = true,
  weapon = { shot = "lance", damage = 36, reload = 1, range = 600 },
  produce = function()
    return MINERALS, ENERGY
  end,
})
