-- Miners and menders each serve one building, and together make its fleet.

local plane = require("lib.plane")

local posts = {}

posts.FLEET = 3 -- the most that serve one building

---Returns the ships that serve a building.
---@param host Entity
---@return Entity[]
function posts.crew(host)
  local crew = {}
  for _, member in ipairs(host.data.crew or {}) do
    crew[#crew + 1] = member.alive and member.data.post == host and member or nil
  end
  host.data.crew = crew
  return crew
end

local function enlist(ship, host)
  local crew = posts.crew(host)
  for _, member in ipairs(crew) do
    if member == ship then
      return true
    end
  end
  if #crew < posts.FLEET then
    crew[#crew + 1], ship.data.post = ship, host
  end
  return crew[#crew] == ship
end

---Returns the building that a ship serves. If it has none, it takes the nearest that has room.
---@param ship Entity
---@param kind string
---@return Entity?
function posts.of(ship, kind)
  local post = ship.data.post
  if post and post.alive and enlist(ship, post) then
    return post
  end
  ship.data.post = nil
  post = plane.nearest(ship, world.find{ team = ship.team, kind = kind }, function(host) return #posts.crew(host) < posts.FLEET end)
  return post and enlist(ship, post) and post or nil
end

return posts
