-- Dodging: drifters on random courses that shoot back, and then lancers.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

local function lancers(heights)
  for _, y in ipairs(heights) do
    spawn("base:lancer", { x = field.ENTRY, y = y })
    wait(0.45)
  end
end

define.wave("base:minefield", {
  linger = 2,
  run = function()
    spawn("base:courier", { x = field.ENTRY, y = 620, data = { cargo = "base:crystal_straight" } })
    formations.scatter("base:drifter", { count = 8 + 3 * difficulty.players(), seconds = 8 })
    wait(4)
    formations.wedge("base:drone", { y = 330 })
    wait(4)
    lancers{ 220 }
    wait(1.5)
    lancers{ 820, 220 }
    spawn("base:courier", { x = field.ENTRY, y = 400, data = { cargo = "base:missile" } })
    wait(1.5)
    formations.scatter("base:drifter", { count = 3 + 2 * difficulty.players(), seconds = 5 })
    formations.wedge("base:drone", { y = 700 })
    wait(2.5)
    lancers{ 160, 870, 340, 690 }
    wait(1.5)
  end,
})
