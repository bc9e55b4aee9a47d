-- A guard, which circles its ship, stops bullets and wears down what it touches. A ship can have two.

local damage = require("lib.damage")

local MOST = 2
local RADIUS = 105
local PERIOD = 1.7
local DAMAGE = 2
local SECONDS_BETWEEN_BLOWS = 0.3

define.entity("base:orbiter", {
  sprite = "base:guard", team = "player", hitbox = { circle = 21 }, role = "harmless", layer = 9, touches = { "enemy" },
  on_touch = function(self, other)
    if not other.sensor and world.time >= (self.data.ready_at or 0) then
      self.data.ready_at = world.time + SECONDS_BETWEEN_BLOWS
      damage.strike(other, { damage = DAMAGE, source = self, at = self.position })
    end
  end,
})

define.pickup("base:guard", {
  sprite = "base:pickup_guard", label = "GUARD",
  collect = function(ship)
    local guards = {}
    for _, guard in ipairs(world.find{ kind = "base:orbiter" }) do
      if guard.parent == ship then
        guards[#guards + 1] = guard
      end
    end
    if #guards < MOST then
      guards[#guards + 1] = ship:attach(spawn("base:orbiter"))
    end
    for i, guard in ipairs(guards) do
      guard:move{ orbit = { radius = RADIUS, period = PERIOD, phase = 360 * i / #guards } }
    end
  end,
})
