local bestiary = require("lib.bestiary")
local dice = require("lib.dice")
local hunt = require("lib.hunt")

local RANGE = 4
local SHOT_CHANCE = 35

bestiary.add("warden", {
  name = "warden", note = "An armoured guard, which shoots as it comes. A rail gun ignores its armour.",
  health = 24, armour = 3, damage = { 4, 9 }, worth = 10, verb = "hits", machine = true, doors = true,
  act = function(monster)
    if hunt.strike(monster) then
      return
    elseif hunt.has_shot(monster, RANGE) and dice.chance(state.run, SHOT_CHANCE) then
      hunt.shoot(monster, "hostile", "derelict:gun")
    else
      hunt.approach(monster)
    end
  end,
})
