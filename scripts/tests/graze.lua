local damage = require("lib.damage")
local pilots = require("lib.pilots")
local ships = require("lib.ships")

local ONE = { players = 1 }

-- Returns a ship that can be hurt, its pilot, and a function that has an entity fire three bullets just past it.
local function range()
  local player = world.players()[1]
  local ship = ships.launch(player)
  local function fire_past(gun)
    gun:fire("base:orb", { at = ship.position + vec(200, 35) - gun.position, angle = 180, count = 3, speed = 900 })
    wait(0.5)
  end
  return ship, pilots.of(player), fire_past
end

test("each near miss is scored once", ONE, function()
  local ship, pilot, fire_past = range()
  local events = 0
  on("base:grazed", function()
    events = events + 1
  end)
  fire_past(spawn("base:drone", { x = 1500, y = 100 }))
  assert(ship.alive and pilot.grazes == 3 and pilot.score == 60 and world.score == 60 and events == 3)
end)

test("a ship that cannot be hurt scores no grazes", ONE, function()
  local ship, pilot, fire_past = range()
  damage.protect(ship, 5)
  fire_past(spawn("base:drone", { x = 1500, y = 100 }))
  assert(pilot.score == 0)
end)

test("a friend's shots are not grazed", { players = 2 }, function()
  local _, pilot, fire_past = range()
  local friend = ships.launch(world.players()[2])
  friend.team = "rival"
  fire_past(friend)
  assert(pilot.score == 0)
end)
