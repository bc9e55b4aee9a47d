-- Under the keel, past batteries and hangars. The ship bears down twice, and the harder for each engine that it has.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local pursuit = require("stages.stage3.pursuit")
local warship = require("stages.stage3.warship")

local HIGH, LOW = -720, -540 -- the ship's y
local LOWER_PER_ENGINE = 45

local function traffic()
  wait(5)
  formations.file("base:drone", { y = 900, count = 6 })
  wait(4)
  spawn("base:courier", { x = field.ENTRY, y = 860, data = { cargo = "base:crystal_crawl" } })
  wait(6)
  spawn("base:corvette", { x = field.ENTRY + 60, y = 880 })
  wait(7)
  formations.scatter("base:lancer", { count = 1 + difficulty.players(), seconds = 3, top = 820, bottom = 940 })
  wait(3)
  pursuit.send(difficulty.pick(2, 3, 3), 780, 960)
end

define.wave("base:keel", {
  linger = 0,
  run = function()
    local ship = warship.join(10, warship.ABOVE)
    local low = LOW + LOWER_PER_ENGINE * warship.spared("base:engine")
    task(traffic)
    warship.steer(ship, 16, HIGH)
    warship.steer(ship, 26, HIGH)
    warship.steer(ship, 36, low)
    warship.steer(ship, 42, low)
    warship.steer(ship, 52, HIGH)
    warship.steer(ship, 60, HIGH)
    warship.steer(ship, 70, low)
    warship.steer(ship, 74, low)
    warship.steer(ship, 84, HIGH)
  end,
})
