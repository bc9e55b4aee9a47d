local geometry = require("lib.geometry")
local rig = require("tests.lib.rig")

local function first_planet(side)
  return (geometry.nearest(side.home, state.bodies, function(body) return body.data.sort == "planet" end))
end

test("a mine rides with its planet, and miners add to its yield", rig.DUEL, function()
  local side, player = rig.blue()
  local planet = first_planet(side)
  rig.order(player, "build", { value = "orrery:mine", x = planet.x + 20, y = planet.y })
  rig.order(player, "build", { value = "orrery:mine", x = planet.x + 20, y = planet.y })
  assert(#rig.owned(side, "mine") == 1, "a world has one mine")
  wait(12)
  local alone = side.income.minerals
  assert(alone > 3 and geometry.distance(rig.owned(side, "mine")[1], planet) < 160)
  rig.order(player, "launch", { value = "orrery:miner" })
  rig.await(30, "the yield rose", function() return side.income.minerals > alone + 0.5 end)
end)

test("orders that make no sense cost nothing", rig.DUEL, function()
  local side, player = rig.blue()
  local far, home = rig.nowhere(), side.home
  for _, request in ipairs{
    { value = "orrery:yard", x = far.x, y = far.y }, { value = "orrery:relay", x = far.x, y = far.y },
    { value = "orrery:yard", x = home.x, y = home.y }, { value = "orrery:station", x = home.x + 600, y = home.y },
    { value = "orrery:cruiser", x = home.x + 600, y = home.y }, { value = "orrery:black_hole" }, {},
  } do
    rig.order(player, "build", request)
  end
  for _, value in ipairs{ "orrery:fighter", "orrery:yard", "nothing" } do
    rig.order(player, "launch", { value = value })
    rig.order(player, "cancel", { value = value })
  end
  rig.order(player, "scrap", { units = rig.owned(state.sides.orange, "yard") })
  assert(#side.sites == 0 and #side.jobs == 0 and side.minerals >= 450 and side.minerals < 460)
  assert(rig.owned(state.sides.orange, "yard")[1])
end)

test("a yard works through its queue, and cancelling refunds", rig.DUEL, function()
  local side, player = rig.blue()
  rig.order(player, "launch", { value = "orrery:scout", queued = true })
  local left = side.minerals
  rig.order(player, "cancel", { value = "orrery:scout" })
  assert(#side.jobs == 4 and side.minerals >= left + 25)
  wait(9)
  assert(#rig.owned(side, "scout") == 3, "one at a time")
end)

test("a far mine's yield waits at a relay for a support ship", rig.DUEL, function()
  local side = rig.blue()
  local relay = rig.raise(side, "relay", rig.nowhere())
  rig.raise(side, "mine", rig.nowhere(200)).data.host = first_planet(side)
  wait(30)
  assert(side.income.minerals == 2 and relay.data.minerals > 40)
  local hauler = rig.put("hauler", "blue", rig.nowhere(300))
  rig.await(10, "it loaded", function() return hauler.data.cargo end)
  side.minerals = 0
  local began = world.time
  rig.await(40, "it unloaded", function() return not hauler.data.cargo end)
  assert(side.minerals > 2 * (world.time - began) + 35)
end)
