-- Each second, what a building makes goes to a store that reaches it, or else to a relay, or else piles up where it is.

local building = require("lib.building")
local geometry = require("lib.geometry")
local sides = require("lib.sides")
local strengths = require("ai.strengths")
local units = require("lib.units")

local PILE = 150 -- the most of each resource that a building keeps while it is cut off
local CUT_OFF_TINT = "#8088a0"

local function pile_up(data, minerals, energy, most)
  data.energy = math.min((data.energy or 0) + energy, most)
  data.minerals = math.min((data.minerals or 0) + minerals, most)
end

local function collect(side)
  local stores = building.having(side.team, "capacity")
  local relays = building.having(side.team, "holds")
  local factor = side.player and 1 or strengths[world.options.strength].income
  side.cut_off = false
  side.income = { minerals = 0, energy = 0 }
  side.capacity = 0
  for _, store in ipairs(stores) do
    side.capacity = side.capacity + units.specs[store.kind].capacity
  end
  for _, maker in ipairs(building.having(side.team, "produce")) do
    local data = maker.data
    local minerals, energy = units.specs[maker.kind].produce(maker)
    pile_up(data, minerals * factor, energy * factor, PILE)
    local store = geometry.nearest(maker, stores, building.reaches)
    local relay = not store and geometry.nearest(maker, relays, building.reaches)
    if store then
      sides.credit(side, data.minerals, data.energy)
      side.income.minerals = side.income.minerals + minerals
      side.income.energy = side.income.energy + energy
    elseif relay then
      pile_up(relay.data, data.minerals, data.energy, units.specs[relay.kind].holds)
    end
    local cut_off = not store and not relay
    if not cut_off then
      data.energy = 0
      data.minerals = 0
    end
    if cut_off ~= (data.cut_off or false) then
      data.cut_off = cut_off
      maker.tint = cut_off and CUT_OFF_TINT or "#ffffff"
    end
    side.cut_off = side.cut_off or cut_off
  end
end

define.system("orrery:economy", {
  every = 1,
  run = function()
    for _, side in ipairs(sides.standing()) do
      collect(side)
    end
  end,
})
