-- Stray asteroids cross the map, and burst on the first thing in their way.

local geometry = require("lib.geometry")
local units = require("lib.units")

local EVERY = 20
local SPEED = 170
local BLAST = 130
local DAMAGE = 70

define.entity("orrery:meteor", {
  sprite = "orrery:sky_meteor", visible = "always", layer = 92,
  blip = "#ff8840", hitbox = { circle = 27 }, sensor = true,
  run = function(self)
    wait(self.data.ends - world.time)
    self:destroy()
  end,
  on_touch = function(self, other)
    if other:get("orrery:unit") then
      fx.play("orrery:wreck", { x = self.x, y = self.y })
      units.harm_near(self, BLAST + units.specs[other.kind].radius, DAMAGE)
      self:destroy()
    end
  end,
})

define.system("orrery:meteors", {
  every = EVERY,
  run = function()
    if not state.stars then
      return
    end
    local middle = { x = world.width / 2, y = world.height / 2 }
    local bearing = math.random(360)
    local radius = world.width * 0.72
    local from = geometry.offset(middle, bearing, radius)
    local to = geometry.offset(middle, bearing + math.random(130, 230), radius)
    local seconds = geometry.distance(from, to) / SPEED
    local meteor = spawn("orrery:meteor", {
      x = from.x, y = from.y, angle = geometry.bearing(from, to), data = { ends = world.time + seconds },
    })
    meteor:move{ to = { x = to.x, y = to.y, time = seconds } }
  end,
})
