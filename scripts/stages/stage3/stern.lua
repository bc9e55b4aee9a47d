-- The stern fills the sky, and its engines flare in turn. Then the ship climbs, and the way lies under its keel.

local banner = require("lib.banner")
local difficulty = require("lib.difficulty")
local engine = require("enemies.engine")
local field = require("lib.field")
local formations = require("lib.formations")
local warship = require("stages.stage3.warship")

local LEVEL, CLIMBED = -12, -720 -- the ship's y
local STATION_X = 1160
local SWAY = { amplitude = 60, period = 7 }

-- Which engines flare together, from the top.
local function firing_order()
  return difficulty.pick(
    { { 2 }, { 1 }, { 3 }, { 2 } },
    { { 2 }, { 1, 3 }, { 2, 3 }, { 1, 2 } },
    { { 1, 3 }, { 1, 2 }, { 2, 3 }, { 1, 2, 3 } })
end

define.wave("base:stern", {
  linger = 0,
  run = function()
    local ship = warship.join(-42, LEVEL)
    ship:move{ to = { x = STATION_X, time = 4, ease = "out" } }
    banner.hint("Take the warship apart: what you destroy cannot fight you later", 5)
    wait(4)

    ship:move{ wave = SWAY }
    local engines = world.find{ kind = "base:engine" }
    for round, flaring in ipairs(firing_order()) do
      if warship.spared("base:engine") == 0 then
        break
      end
      for _, i in ipairs(flaring) do
        if engines[i] and engines[i].alive then
          engines[i]:task(engine.flare, engines[i])
        end
      end
      if round % 2 == 0 then
        formations.file("base:drone", {
          y = round == 2 and 60 or 980, count = 5, path = "base:round_the_stern", mirror = round > 2,
        })
      end
      wait(3.4)
    end

    banner.hint("Dive under the keel", 3)
    warship.steer(ship, -14, CLIMBED)
    spawn("base:courier", { x = field.ENTRY, y = 760, data = { cargo = "base:missile" } })
    formations.file("base:cutter", { y = 880, count = 2 + difficulty.players(), gap = 0.5 })
    warship.steer(ship, -2, CLIMBED)
    formations.file("base:drone", { y = 700, count = 6, path = "base:weave" })
    warship.steer(ship, 10, CLIMBED)
  end,
})
