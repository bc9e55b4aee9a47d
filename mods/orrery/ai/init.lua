-- Plays each side that has no player, by the players' rules. All that it remembers is in the side's `mind`.

local army = require("ai.army")
local builder = require("ai.builder")
local scouting = require("ai.scouting")
local sides = require("lib.sides")
local strengths = require("ai.strengths")

local function new_mind()
  return {
    due = 0, -- the `world.time` of its next decision
    known = {}, -- the enemy buildings that it has seen
    visited = {}, -- when it last saw each star
    wave = {}, -- the set of ships that are out attacking
    heavy = 0.3 + 0.5 * math.random(), -- how much it favours cruisers
    caution = 0.6 + 0.8 * math.random(), -- how much it favours turrets
    patience = math.random(0, 40), -- seconds by which it puts off its attacks
  }
end

define.system("orrery:ai", {
  every = 0.2,
  run = function()
    for _, side in ipairs(sides.standing()) do
      if side.player then
        side.mind = nil
      elseif not side.mind then
        side.mind = new_mind()
      end
      if side.mind and world.time >= side.mind.due then
        local strength = strengths[world.options.strength]
        side.mind.due = world.time + strength.think
        local intruders = scouting.look(side)
        scouting.explore(side)
        builder.spend(side)
        army.lead(side, strength, intruders)
        return -- one side at a time, to keep ticks short
      end
    end
  end,
})
