-- Stars throw off storms, which scour ships and charge solar collectors.

local units = require("lib.units")

local EVERY = 30 -- seconds, among all the stars
local RADIUS, SPEED, LIFE = 300, 42, 75
local DAMAGE = 1.5 -- a second

define.entity("orrery:storm", {
  sprite = "orrery:sky_storm", visible = "always", layer = 95, blip = "#ec403470",
  run = function(self)
    while world.time < self.data.ends do
      wait(1)
      units.harm_near(self, RADIUS, DAMAGE, "orrery:ship")
      for _, collector in ipairs(world.find{ kind = "orrery:collector", near = { x = self.x, y = self.y, radius = RADIUS } }) do
        collector.data.charged = world.time + 1.5
      end
      local left = self.data.ends - world.time
      if left < 4 then
        self.tint = { 1, 1, 1, math.max(0, left / 4) }
      end
    end
    self:destroy()
  end,
})

define.system("orrery:storms", {
  every = EVERY,
  run = function()
    if not state.stars or world.time < 1 then
      return
    end
    state.storms = (state.storms or 0) + 1
    local star, way = state.stars[-state.storms % #state.stars + 1], math.rad(math.random(360))
    local storm = spawn("orrery:storm", { x = star.x, y = star.y, data = { ends = world.time + LIFE } })
    storm:move{ vx = SPEED * math.cos(way), vy = SPEED * math.sin(way), spin = 6 }
  end,
})
