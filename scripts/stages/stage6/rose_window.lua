-- The last door: a rose window, and those who attend it.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

local function attend()
  wait(6)
  formations.file("base:votive", { y = 170, gap = 0.4 })
  formations.file("base:votive", { y = 860, gap = 0.4 })
  wait(4)
  for i = 1, difficulty.players() + difficulty.pick(-1, 0, 1) do
    spawn("base:moth", { x = field.ENTRY, y = i % 2 == 0 and 220 or 810 })
    wait(1.5)
  end
end

define.wave("base:rose_window", {
  background = "base:core", scroll = 200, linger = 2,
  run = function()
    local attendants = task(attend)
    wait_for(spawn("base:rose", { x = field.ENTRY + 120, y = field.MIDDLE }), { timeout = 20 })
    attendants:cancel()
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:power" } })
    wait(2)
  end,
})
