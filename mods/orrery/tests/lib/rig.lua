-- What the tests share. Two players sit at blue and orange, so no AI stirs.

local construction = require("lib.construction")
local geometry = require("lib.geometry")
local units = require("lib.units")

local rig = { DUEL = { game = "orrery:skirmish", players = 2, options = { rivals = 0 } } }

---Returns blue's side and player, once the fog has been worked out.
function rig.blue()
  wait(0.5)
  return state.sides.blue, state.sides.blue.player
end

---Returns a point in empty space, far from both homes and from the black hole.
function rig.nowhere(dx, dy)
  local middle = { x = world.width / 2, y = world.height / 2 }
  local at = geometry.offset(middle, geometry.bearing(state.stars[2], state.stars[1]) + 45, 3600)
  return { x = at.x + (dx or 0), y = at.y + (dy or 0) }
end

function rig.put(name, team, at)
  return spawn("orrery:" .. name, { x = at.x, y = at.y, team = team })
end

---Gives a side a finished building.
function rig.raise(side, name, at, host)
  return construction.place(side, units.specs["orrery:" .. name], { x = at.x, y = at.y, host = host })
end

function rig.order(player, name, request)
  test.order(player, "orrery:" .. name, request)
  wait(0.1)
end

function rig.owned(side, name)
  return units.owned(side, "orrery:" .. name)
end

function rig.await(seconds, what, holds)
  local deadline = world.time + seconds
  while not holds() do
    assert(world.time < deadline, "in " .. seconds .. " s, it never happened that " .. what)
    wait(0.25)
  end
end

return rig
