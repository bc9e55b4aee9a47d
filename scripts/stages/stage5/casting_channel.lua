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
local STEPS = {
  { width = 2, share = 0.35 }, { width = 2, share = 0.7 }, { width = 5, share = 1 }, { width = 2, share = 0.5 },
}

local function obstacle(roof, floor)
  for _, step in ipairs(STEPS) do
    local share = step.share
    spans[#spans + 1] = {
      step.width, iron = share == 1, molten = floor == 0,
      roof = 2 + math.floor(roof * share), floor = 3 + math.floor(floor * share),
    }
  end
end

pool(64)
-- How far each reaches from the roof and from the floor, and the cells of open channel after it.
local BENDS = {
  { roof = 0, floor = 5, open = 26 },
  { roof = 6, floor = 0, open = 26 },
  { roof = 0, floor = 7, open = 44 },
  { roof = 4, floor = 4, open = 30 },
  { roof = 8, floor = 0, open = 24 },
  { roof = 0, floor = 8, open = 24 },
  { roof = 8, floor = 0, open = 34 },
  { roof = 5, floor = 4, open = 44 },
}
for _, bend in ipairs(BENDS) do
  obstacle(bend.roof, bend.floor)
  pool(bend.open)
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
