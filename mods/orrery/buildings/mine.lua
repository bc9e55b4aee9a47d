local building = require("lib.building")
local geometry = require("lib.geometry")
local posts = require("lib.posts")

local YIELD = 1.6 -- minerals a second, times the world's richness
local MINER_BONUS = 0.35
local CLICK_MARGIN = 160 -- how far from a world's surface a click still means it
local HEIGHT = 48

building.define("mine", {
  title = "Mining station", label = "Mine", about = "Circles a planet, a moon or an asteroid, and digs minerals.",
  minerals = 70, energy = 30, seconds = 10,
  class = 110, health = 320, radius = 39,
  site = function(_, _, at)
    local body = geometry.nearest(at, state.bodies, function(body, distance)
      return body.data.richness and distance < body.data.radius + CLICK_MARGIN
    end)
    if not body then
      return nil, "Put it on a planet, a moon or an asteroid."
    end
    for _, mine in ipairs(world.find{ kind = "orrery:mine" }) do
      if mine.data.host == body then
        return nil, "That world has a mining station already."
      end
    end
    local site = geometry.offset(body, geometry.bearing(body, at), body.data.radius + HEIGHT)
    site.host = body
    return site
  end,
  produce = function(self)
    local factor = 1
    for _, miner in ipairs(posts.crew(self)) do
      if miner.data.circling == self then
        factor = factor + MINER_BONUS
      end
    end
    return YIELD * self.data.host.data.richness * factor, 0
  end,
})
