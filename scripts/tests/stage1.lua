local moonlet = require("lib.moonlet")

local MOORINGS = { game = "base:campaign", players = 1, options = { section = "base:moorings", lives = 99 } }

test("a buoy glows before its first ring, and leaves in the end", function()
  local buoy = spawn("base:buoy", { x = 2000, y = 500 })
  wait(2)
  assert(world.count_bullets{ team = "enemy" } == 0)
  wait(0.3)
  assert(world.count_bullets{ team = "enemy" } > 0 and wait_for(buoy, { timeout = 10 }))
end)

test("the moorings give a Moonlet to a player with none, and hold their fire until the last lesson",
  MOORINGS, function()
  wait(19)
  assert(moonlet.of(world.players()[1]) and world.count_bullets{ team = "enemy" } == 0)
end)

test("at the moorings, a Moonlet on the tail stops all that comes from behind", MOORINGS, function()
  local ship = assert(world.players()[1].entity)
  wait(10)
  moonlet.dock(assert(moonlet.empower(ship, "base:straight")), ship, -1)
  wait(11)
  assert(ship.alive and #world.find{ kind = "base:drone" } == 0)
end)
