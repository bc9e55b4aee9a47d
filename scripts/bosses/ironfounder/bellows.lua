-- It draws breath, and blows fans of slag, with clinkers aimed between them.

local body = require("bosses.ironfounder.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.7
local BREATHS = 6
local BREATH_SECONDS = 0.62
local SPREAD = 120
local SWAY = 110
local MOUTH_Y = 84
local TOO_CLOSE = 250

return function(self)
  local behind = self.x < world.width / 2
  body.gape(self, true)
  fx.play("base:steam", { x = self.x, y = self.y + MOUTH_Y, scale = 2 })
  telegraph.glow(self.data.jaw, WIND_UP)

  self:move{ wave = { amplitude = SWAY, period = BREATHS * BREATH_SECONDS } }
  local count = difficulty.pick(7, 13, 17)
  for breath = 1, BREATHS do
    local ship = field.nearest_ship(self)
    if not ship or field.distance(self, ship) > TOO_CLOSE then
      self:fire("base:slag", {
        y = MOUTH_Y, angle = behind and 0 or 180, count = count + breath % 2, spread = SPREAD,
        speed = difficulty.pick(320, 380, 420),
      })
      if breath % difficulty.pick(3, 2, 1) == 0 then
        self:fire("base:clinker", { y = MOUTH_Y, aim = field.random_ship(), speed = 300, accel = 260 })
      end
    end
    wait(BREATH_SECONDS)
  end
  self:move()
end
