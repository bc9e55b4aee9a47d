local rig = require("tests.lib.rig")
local sides = require("lib.sides")
local units = require("lib.units")

test("a side falls with its last station", rig.DUEL, function()
  rig.blue()
  units.wreck(rig.owned(state.sides.orange, "station")[1])
  wait(2)
  assert(state.winner == "Blue" and #world.find{ team = "orange" } == 0)
end)

test("the flare burns the poorer side first", rig.DUEL, function()
  rig.blue()
  rig.put("command", "orange", rig.nowhere())
  state.flaring = true
  rig.await(115, "a side fell", function() return state.winner end)
  assert(state.winner == "Orange")
end)

test("the menu sets the number of rivals", {
  game = "orrery:skirmish", players = 1, options = { rivals = 3 },
}, function()
  wait(1)
  assert(#sides.standing() == 4 and not state.sides.blue.mind and state.sides.purple.mind)
end)

test("a side waits for a player who drops, and the AI takes that of one who leaves", rig.DUEL, function()
  local side, player = rig.blue()
  test.drop(player, 2)
  wait(1)
  assert(not side.mind)
  wait(2)
  rig.order(player, "launch", { value = "orrery:scout" })
  assert(#side.jobs == 1)
  test.leave(player)
  wait(1)
  assert(side.mind)
end)

test("an early newcomer gets a star of their own", rig.DUEL, function()
  rig.blue()
  test.join("Late")
  wait(1)
  assert(state.sides.green.player.name == "Late" and rig.owned(state.sides.green, "station")[1])
end)

test("a reload keeps orders, sites and queues", rig.DUEL, function()
  local side, player = rig.blue()
  local ship, goal = rig.put("corvette", "blue", rig.nowhere()), rig.nowhere(600)
  rig.order(player, "command", { units = { ship }, x = goal.x, y = goal.y })
  rig.order(player, "build", { value = "orrery:collector", x = side.star.x, y = side.star.y })
  rig.order(player, "launch", { value = "orrery:scout" })
  test.reload("lib/units.lua")
  wait(10)
  assert(math.abs(ship.x - goal.x) < 20)
  assert(#side.sites == 0)
  assert(#rig.owned(side, "scout") == 2)
  assert(side.income.energy > 5)
  assert(ship.sprite == "orrery:blue_corvette")
end)

test("the AI mines and expands, and knows only what it has seen", { game = "orrery:skirmish" }, function()
  wait(5)
  local side = state.sides.blue
  assert(next(side.mind.known) == nil)
  rig.await(240, "it had a relay and four mines", function()
    return rig.owned(side, "relay")[1] and #rig.owned(side, "mine") >= 4
  end)
  for _, memory in pairs(side.mind.known) do
    assert(memory.host or select(2, fog.sees("blue", memory.x, memory.y)))
  end
end)
