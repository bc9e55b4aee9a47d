-- Ends a stalemate. The stars flare, repairs stop, and every space station burns: the poorer a side, the faster.

local sides = require("lib.sides")
local units = require("lib.units")

local flare = {}

flare.BEGINS = 13 * 60
local WARNING = 60
local LASTS = 110 -- seconds for which a whole station of the richest side holds out
local MOST_HASTE = 3 -- how many times as fast as the richest side's a station can burn

local function burn()
  local worth = {}
  local most = 1
  for _, side in ipairs(sides.standing()) do
    worth[side] = math.max(1, units.worth(world.find{ team = side.team, with = "orrery:unit" }))
    most = math.max(most, worth[side])
  end
  for side, own in pairs(worth) do
    for _, station in ipairs(units.owned(side, "orrery:station")) do
      local haste = math.min(most / own, MOST_HASTE)
      units.harm(station, units.specs[station.kind].health / LASTS * haste)
    end
  end
end

define.system("orrery:flare", {
  every = 1,
  run = function()
    if not state.sides or not world.options.flare or state.ends then
      return
    elseif state.flaring then
      burn()
    elseif world.time >= flare.BEGINS then
      state.flaring = true
      fx.glare("#ff884080", 2)
      sides.announce("The stars flare! Every station burns, and the poorest side's fastest.", "orrery:flare")
    elseif world.time >= flare.BEGINS - WARNING and not state.warned then
      state.warned = true
      sides.announce("The stars will flare in one minute.", "orrery:alarm")
    end
  end,
})

return flare
