local catalogue = require("lib.catalogue")
local combat = require("lib.combat")
local grid = require("lib.grid")
local hunt = require("lib.hunt")
local journal = require("lib.journal")
local sight = require("lib.sight")

local DAMAGE = { 12, 18 }
local NOISE = 10

catalogue.add("grenade", {
  name = "grenade",
  note = ("Thrown at your target. It does %d to %d there, and in the cells around."):format(DAMAGE[1], DAMAGE[2]),
  use = function(run)
    local target = sight.target(run)
    if not target then
      return journal.refuse("There is nothing in sight to throw it at.")
    elseif grid.range(run.hero, target) <= 1 then
      return journal.refuse("Your target is too close for a grenade.")
    end
    combat.tracer(run.hero, target, "friendly", "derelict:swing")
    combat.blast({ x = target.x, y = target.y }, DAMAGE, "a grenade")
    hunt.noise(run, NOISE)
    return true
  end,
})
