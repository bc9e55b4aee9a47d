-- Vergers, whose streams the Moonlet can be held against, with moths between them.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local rear = require("lib.rear")

define.wave("base:procession", {
  linger = 3,
  run = function()
    spawn("base:courier", { x = field.ENTRY, y = 400, data = { cargo = "base:power" } })
    banner.hint("Put the Moonlet in the stream, and fire back up it", 6)
    spawn("base:verger", { x = field.ENTRY, y = field.MIDDLE })
    wait(4)
    formations.file("base:votive", { y = 210, count = 7, path = "base:switchback" })
    wait(1)
    rear.ambush("base:moth", 900) -- while the Moonlet is busy in front
    wait(2)

    for i, y in ipairs{ 240, 790 } do
      spawn("base:verger", { x = field.ENTRY, y = y, data = { station = 1400 + 150 * i } })
      wait(1.4)
    end
    for _ = 1, 2 + difficulty.players() do
      spawn("base:moth", { x = field.ENTRY, y = math.random(200, 830) })
      wait(4.5 / (2 + difficulty.players()))
    end
    formations.file("base:votive", { y = 820, count = 7, path = "base:switchback", mirror = true })
    wait(2)
  end,
})
