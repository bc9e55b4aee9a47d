-- Miners and menders each serve one building, and together make its fleet.

local geometry = require("lib.geometry")

local posts = {}

posts.CREW_SIZE = 3 -- the most that serve one building

---Returns the ships that serve a building.
---@param host Entity
---@return Entity[]
function posts.crew(host)
  local crew = {}
  for _, member in ipairs(host.data.crew or {}) do
    if member.alive and member.data.post == host then
      crew[#crew + 1] = member
    end
  end
  host.data.crew = crew
  return crew
end

local function has_room(host)
  return #posts.crew(host) < posts.CREW_SIZE
end

-- Adds a ship to a building's crew if there is room, and tells whether it is in the crew.
local function join_crew(ship, host)
  local crew = posts.crew(host)
  for _, member in ipairs(crew) do
    if member == ship then
      return true
    end
  end
  if #crew >= posts.CREW_SIZE then
    return false
  end
  crew[#crew + 1] = ship
  ship.data.post = host
  return true
end

---Returns the building that a ship serves. If it has none, it takes the nearest that has room.
---@param ship Entity
---@param kind string
---@return Entity?
function posts.of(ship, kind)
  local post = ship.data.post
  if post and post.alive and join_crew(ship, post) then
    return post
  end
  ship.data.post = nil
  post = geometry.nearest(ship, world.find{ team = ship.team, kind = kind }, has_room)
  if post and join_crew(ship, post) then
    return post
  end
  return nil
end

return posts
