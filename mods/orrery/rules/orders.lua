-- What players can ask for. The engine has checked that the units are theirs; the rest is checked here.

local construction = require("lib.construction")
local fleet = require("lib.fleet")
local shipyard = require("lib.shipyard")
local sides = require("lib.sides")
local units = require("lib.units")

local BATCH = 5 -- ships that a click with Shift queues

define.action("orrery:command", { title = "Move or attack", mouse = { "Right" } })
define.action("orrery:advance", { title = "Advance", keys = { "F" } })
define.action("orrery:stop", { title = "Stop", keys = { "X" } })
define.action("orrery:unload", { title = "Unload", keys = { "E" } })
define.action("orrery:scrap", { title = "Scrap", keys = { "Delete" } })
define.action("orrery:home", { title = "Look at home", keys = { "Q" } })
define.action("orrery:trouble", { title = "Look at trouble", keys = { "Space" } })

-- Defines an order whose handler is given the player's side. It is ignored if they have none.
local function order(name, def, run)
  def.run = function(player, request)
    local side = sides.of(player)
    if side then
      run(side, request)
    end
  end
  define.order("orrery:" .. name, def)
end

-- Returns the spec that a row's value names, if that is for sale.
local function on_sale(value, tag)
  local spec = units.specs[value or ""]
  if spec and spec.tag == tag and spec.minerals then
    return spec
  end
  return nil
end

local function ships_of(request)
  local ships = {}
  for _, unit in ipairs(request.units) do
    if unit:get("orrery:ship") then
      ships[#ships + 1] = unit
    end
  end
  return ships
end

local function command(verb)
  return function(side, request)
    local ships = ships_of(request)
    local at = { x = request.x, y = request.y }
    if ships[1] then
      fleet.command(ships, verb, at, request.target, request.queued)
      sides.play(side, "orrery:aye")
      return
    end
    for _, unit in ipairs(request.units) do
      if units.specs[unit.kind].launches then
        unit.data.rally = at
        sides.tell(side, "New ships will gather there.", "orrery:aye")
      end
    end
  end
end

order("command", { action = "orrery:command", units = true, aimed = true }, command("move"))
order("advance", { title = "Advance to", action = "orrery:advance", units = true, aimed = true }, command("advance"))

order("stop", { action = "orrery:stop", units = true }, function(_, request)
  fleet.stop(ships_of(request))
end)

order("unload", { action = "orrery:unload", units = true }, function(_, request)
  for _, unit in ipairs(request.units) do
    if units.specs[unit.kind].unload then
      units.specs[unit.kind].unload(unit)
    end
  end
end)

order("scrap", { action = "orrery:scrap", units = true }, function(side, request)
  for _, unit in ipairs(request.units) do
    if unit.data.progress then
      construction.cancel(side, unit)
    elseif units.specs[unit.kind].crews then
      sides.tell(side, "A space station cannot be scrapped.", "orrery:refused")
    else
      units.wreck(unit)
    end
  end
end)

order("build", { title = "Build here", aimed = true }, function(side, request)
  local spec = on_sale(request.value, "building")
  if spec then
    local site, why = construction.begin(side, spec, request)
    sides.tell(side, why or spec.title .. " begun.", site and "orrery:placed" or "orrery:refused")
  end
end)

order("launch", {}, function(side, request)
  local spec = on_sale(request.value, "ship")
  if not spec then
    return
  end
  local count = request.queued and BATCH or 1
  for i = 1, count do
    local why = shipyard.enqueue(side, spec)
    if why and i == 1 then
      sides.tell(side, why, "orrery:refused")
    end
  end
end)

-- It takes back the last of a kind, whether a ship or a site.
order("cancel", {}, function(side, request)
  local spec = on_sale(request.value, "ship")
  if spec then
    shipyard.cancel(side, spec)
    return
  end
  for i = #side.sites, 1, -1 do
    local site = side.sites[i]
    if site.alive and site.kind == request.value then
      table.remove(side.sites, i)
      construction.cancel(side, site)
      return
    end
  end
end)

order("home", { action = "orrery:home" }, function(side)
  local station = units.owned(side, "orrery:station")[1] or side.home
  side.player:look{ x = station.x, y = station.y }
end)

order("trouble", { action = "orrery:trouble" }, function(side)
  side.player:look(side.trouble or side.home)
end)
