-- The last wave before the boss: a rose window, and its escort.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

local function send_escort()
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
    local escort = task(send_escort)
    local rose = spawn("base:rose", { x = field.ENTRY + 120, y = field.MIDDLE })
    wait_for(rose, { timeout = 20 })
    escort:cancel()
    spawn("base:courier", { x = field.ENTRY, y = field.MIDDLE, data = { cargo = "base:power" } })
    wait(2)
  end,
})
