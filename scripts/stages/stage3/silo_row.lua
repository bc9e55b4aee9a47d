-- Out on deck, among the silos. Their torpedoes hunt only while a radar is in sight.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local pursuit = require("stages.stage3.pursuit")
local warship = require("stages.stage3.warship")

local LOW, HIGH = 450, 290 -- the ship's y

local function traffic()
  wait(3)
  banner.hint("Fell the radars, and torpedoes fly blind", 5)
  wait(4)
  formations.file("base:drone", { y = 220, count = 6, path = "base:weave" })
  wait(4)
  spawn("base:courier", { x = field.ENTRY, y = 300, data = { cargo = "base:crystal_bounce" } })
  wait(3)
  pursuit.send(1 + difficulty.players(), 90, 460)
  wait(2)
  spawn("base:corvette", { x = field.ENTRY + 60, y = 200 })
  wait(3)
  formations.scatter("base:drifter", { count = 4, seconds = 4, top = 120, bottom = 360 })
  wait(3)
  spawn("base:courier", { x = field.ENTRY, y = 240, data = { cargo = "base:guard" } })
end

define.wave("base:silo_row", {
  linger = 0,
  run = function()
    local ship = warship.join(142, warship.BELOW)
    task(traffic)
    warship.steer(ship, 152, LOW)
    warship.steer(ship, 176, LOW)
    warship.steer(ship, 188, HIGH)
    warship.steer(ship, 194, HIGH)
    warship.steer(ship, 206, LOW + 60)
  end,
})
