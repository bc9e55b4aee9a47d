-- Stray asteroids cross the map, and burst on the first thing in their way.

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
      fx.play("orrery:wreck", self.position)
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
    local middle = vec(world.width, world.height) / 2
    local outward = vec(world.width * 0.72, 0):rotate(math.random(360))
    local from = middle + outward
    local to = middle + outward:rotate(math.random(130, 230))
    local course = to - from
    local seconds = course:length() / SPEED
    local meteor = spawn("orrery:meteor", { at = from, angle = course:angle(), data = { ends = world.time + seconds } })
    meteor:move{ to = { at = to, time = seconds } }
  end,
})
