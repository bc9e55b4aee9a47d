-- Plays each side that has no player, by the players' rules. All that it remembers is in the side's `mind`.

local army = require("ai.army")
local builder = require("ai.builder")
local scouting = require("ai.scouting")
local sides = require("lib.sides")
local strengths = require("ai.strengths")

local function new_mind()
  return {
    due = 0, known = {}, visited = {}, wave = {},
    -- Its temperament.
    heavy = 0.3 + 0.5 * math.random(), caution = 0.6 + 0.8 * math.random(), patience = math.random(0, 40),
  }
end

define.system("orrery:ai", {
  every = 0.2,
  run = function()
    for _, side in ipairs(sides.standing()) do
      side.mind = not side.player and (side.mind or new_mind()) or nil
      if side.mind and world.time >= side.mind.due then
        local strength = strengths[world.options.strength]
        side.mind.due = world.time + strength.think
        local intruders = scouting.look(side)
        scouting.explore(side)
        builder.spend(side)
        return army.lead(side, strength, intruders) -- one side at a time, to keep ticks short
      end
    end
  end,
})
