-- The main batteries. The ship heaves, and every hangar that was spared sends one more squadron from astern.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")
local pursuit = require("stages.stage3.pursuit")
local warship = require("stages.stage3.warship")

local LOW, HIGH = 510, 290 -- the ship's y
local SQUADRON_SECONDS = 22

local function squadrons()
  local count = 2 + warship.spared("base:hangar")
  for _ = 1, count do
    wait(SQUADRON_SECONDS / count)
    pursuit.send(difficulty.pick(2, 4, 5), 90, 440)
  end
end

local function traffic()
  wait(3)
  spawn("base:corvette", { x = field.ENTRY + 60, y = 260 })
  wait(7)
  formations.scatter("base:lancer", { count = 1 + difficulty.players(), seconds = 3, top = 120, bottom = 380 })
  wait(5)
  spawn("base:courier", { x = field.ENTRY, y = 240, data = { cargo = "base:power" } })
  wait(3)
  formations.wedge("base:drone", { y = 260, ranks = 2 })
end

define.wave("base:broadside", {
  linger = 0,
  run = function()
    local ship = warship.join(206, warship.BELOW)
    task(squadrons)
    task(traffic)
    warship.steer(ship, 213, LOW)
    warship.steer(ship, 228, LOW)
    warship.steer(ship, 238, HIGH)
    warship.steer(ship, 246, HIGH)
    warship.steer(ship, 256, LOW)
    warship.steer(ship, 264, HIGH + 80)
    warship.steer(ship, 276, LOW)
  end,
})
