-- It comes forward, draws two circles, and swings a sledge round each. Between and beyond them it is safe.

local arm = require("bosses.ironfounder.arm")
local body = require("bosses.ironfounder.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local WHIRL_X = 1200
local REACHES = { 860, 560 }
local WIND_UP = 1.4
local TURNS = 2
local RINGS = 4

define.entity("base:ironfounder_circle", { layer = -1 })

return function(self)
  body.gape(self, true)
  local circles = {}
  for i, hub in ipairs(self.data.arms) do
    circles[i] = spawn("base:ironfounder_circle", { x = WHIRL_X, y = field.MIDDLE })
    circles[i].shape = { circle = REACHES[i], width = 132, color = "#ff403038" }
    arm.reach(hub, REACHES[i], 2 * WIND_UP)
  end
  audio.play("base:lock_on", { x = self.x })
  body.travel(self, WHIRL_X, field.MIDDLE, WIND_UP)

  local seconds = difficulty.pick(7, 5.6, 4.8)
  for i, hub in ipairs(self.data.arms) do
    hub:move{ spin = (i == 1 and 360 or -360) * TURNS / seconds }
  end
  for ring = 1, RINGS do
    audio.play("base:dash", { x = self.x, pitch = 0.6 })
    self:fire("base:orb", { count = difficulty.pick(10, 18, 26), spread = 360, angle = 7 * ring, speed = 280 })
    wait(seconds / RINGS)
  end

  for i, hub in ipairs(self.data.arms) do
    hub:move()
    hub.angle = hub.data.rest
    arm.reach(hub, nil, 1)
    circles[i]:destroy()
  end
  body.travel(self, body.FRONT_X, field.MIDDLE, 1)
end
