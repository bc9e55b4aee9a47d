-- Flat out over molten metal, between weirs and lintels, with shunters behind and salamanders below.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local line = require("stages.stage5.line")
local rear = require("lib.rear")

local SPEED = 860

local spans = {}

local function pool(width)
  spans[#spans + 1] = { width, floor = 3, molten = true }
end

-- Each obstacle rises in steps, so that it is seen before it is in the way.
local function obstacle(roof, floor)
  for _, step in ipairs{ { 2, 0.35 }, { 2, 0.7 }, { 5, 1 }, { 2, 0.5 } } do
    local share = step[2]
    spans[#spans + 1] = {
      step[1], iron = share == 1, molten = floor == 0,
      roof = 2 + math.floor(roof * share), floor = 3 + math.floor(floor * share),
    }
  end
end

pool(64)
-- How far each reaches from the roof and from the floor, and the cells of open channel after it.
for _, bend in ipairs{
  { 0, 5, 26 }, { 6, 0, 26 }, { 0, 7, 44 }, { 4, 4, 30 }, { 8, 0, 24 }, { 0, 8, 24 }, { 8, 0, 34 }, { 5, 4, 44 },
} do
  obstacle(bend[1], bend[2])
  pool(bend[3])
end
line.define("base:casting_channel_line", spans)

local function leap(x, heading, height)
  spawn("base:salamander", { x = x, y = world.height, data = { heading = heading, height = height } })
end

local function shoal(count)
  for i = 1, count do
    leap(1850 - 110 * i, -1, 300 + 130 * (i % 4))
    wait(0.35)
  end
end

define.wave("base:casting_channel", {
  background = "base:foundry_arches", linger = 0,
  run = function()
    local length = line.lay("base:casting_channel_line")
    banner.hint("FULL SPEED", 3)
    audio.play("base:whistle")
    line.pace(SPEED, 3.5)
    wait(3)
    task(shoal, 3)
    wait(1)
    rear.ambush("base:shunter", 540)
    wait(3.5)
    spawn("base:courier", { x = field.ENTRY, y = 480, data = { cargo = "base:missile" } })
    task(shoal, 3 + difficulty.players())
    wait(2)
    rear.ambush("base:shunter", 400)
    rear.ambush("base:shunter", 640)
    wait(4)
    leap(120, 1, 560)
    task(shoal, 4)
    wait(3)
    rear.ambush("base:shunter", 520)
    wait(2)
    leap(160, 1, 420)
    task(shoal, 3 + difficulty.players())
    wait(1.5)
    rear.ambush("base:shunter", 380)
    rear.ambush("base:shunter", 660)
    line.finish(length)
  end,
})
