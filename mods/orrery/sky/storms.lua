-- Stars throw off storms, which damage ships and charge solar collectors.

local units = require("lib.units")

local EVERY = 30 -- seconds, among all the stars
local RADIUS = 300
local SPEED = 42
local LIFE = 75
local DAMAGE = 1.5 -- a second
local FADE_SECONDS = 4

define.entity("orrery:storm", {
  sprite = "orrery:sky_storm", visible = "always", layer = 95, blip = "#ec403470",
  run = function(self)
    while world.time < self.data.ends do
      wait(1)
      units.harm_near(self, RADIUS, DAMAGE, "orrery:ship")
      local near = { at = self.position, radius = RADIUS }
      for _, collector in ipairs(world.find{ kind = "orrery:collector", near = near }) do
        collector.data.charged = world.time + 1.5
      end
      local left = self.data.ends - world.time
      if left < FADE_SECONDS then
        self.tint = { 1, 1, 1, math.max(0, left / FADE_SECONDS) }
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
    local star = state.stars[-state.storms % #state.stars + 1]
    local heading = math.random(360)
    local storm = spawn("orrery:storm", { at = star.position, data = { ends = world.time + LIFE } })
    storm:move{ velocity = vec(SPEED, 0):rotate(heading), spin = 6 }
  end,
})
