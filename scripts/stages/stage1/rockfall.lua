-- The charged beam: rows of boulders are slow work for rapid shots, and one beam goes through them all.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

local function row_of_boulders(y, count)
  task(function()
    for _ = 1, count do
      spawn("base:boulder", { x = field.ENTRY, y = y, data = { vy = 0 } })
      wait(0.6)
    end
  end)
end

define.wave("base:rockfall", {
  linger = 2,
  run = function()
    emit("base:lesson_due", "charge")
    wait(1)
    row_of_boulders(field.MIDDLE, 4)
    wait(4)
    formations.scatter("base:stone", { count = difficulty.pick(8, 14, 28), seconds = 11 })
    row_of_boulders(260, 3)
    wait(2)
    row_of_boulders(770, 3)
    wait(1.5)
    spawn("base:courier", { x = field.ENTRY, y = 420, data = { cargo = "base:speed" } })
    formations.scatter("base:boulder", { count = difficulty.pick(1, 3, 3) + 2 * difficulty.players(), seconds = 7 })
    wait(2)
    formations.scatter("base:drifter", { count = 2 + difficulty.players(), seconds = 5 })
    wait(7)
  end,
})
