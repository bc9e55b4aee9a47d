local pilot = require("tests.lib.pilot")

test("a marine wins by keys and orders alone", {
  game = "derelict:descent", players = 1, seed = 2, timeout = 3600,
}, function()
  local run = pilot.enlist("marine")
  while not run.outcome do
    pilot.act()
  end
  local fate = ("killed by %s on deck %d"):format(tostring(run.cause), run.depth)
  assert(world.outcome == "victory" and run.depth == 5, fate)
  assert(world.score == run.score and world.score > 5000)
  assert(store.get("run:" .. state.key) == nil)
end)
