local damage = require("base:lib.damage")
local game = require("base:lib.game")
local pilots = require("base:lib.pilots")

local RUSH = { game = "boss-rush:rush", players = 2, options = { lives = 99 } }

test("each boss comes once, and beating them all wins", RUSH, function()
  local met = {}
  on("base:boss_phase", function(boss)
    met[#met + 1] = boss.kind
    world.task(function()
      wait()
      damage.deal(boss, { amount = 1e6 })
    end)
  end)
  while game.is_on() do
    wait(0.5)
  end
  assert(table.concat(met, " ") == table.concat(lookup.all("boss"), " "))
  assert(state.beaten == #met and pilots.of(world.players()[2]).score > 10000)
end)

test("the clock stands still while ships resupply", RUSH, function()
  wait(5)
  assert(state.seconds == 0 and #world.find{ team = "pickup" } > 0)
  wait(10)
  assert(state.seconds > 5)
end)
