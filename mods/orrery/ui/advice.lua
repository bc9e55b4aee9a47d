-- The next thing that a new player should do.

local units = require("lib.units")

local advice = {}

local LESSONS_END = 240

---@param side table
---@return string
function advice.next(side)
  local function count(name)
    return #units.owned(side, "orrery:" .. name)
  end
  if count("mine") == 0 then
    return "Choose Mine in the sidebar, and then a planet inside your ring."
  elseif count("relay") > 0 and count("hauler") == 0 then
    return "A relay needs a support ship, to bring home what it gathers."
  elseif side.cut_off and count("storage") == 0 then
    return "A mine has drifted out of your ring. Storage would reach it."
  elseif world.time > LESSONS_END then
    return ""
  elseif count("collector") < 2 then
    return "Choose Collector, and then your star, for more energy."
  elseif count("miner") == 0 then
    return "Queue miners: each adds to the yield of a mine."
  elseif count("relay") == 0 then
    return "Send a scout to other worlds, and build a relay there."
  end
  return ""
end

return advice
