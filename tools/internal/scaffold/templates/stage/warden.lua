local telegraph = require("base:lib.telegraph")

define.boss("mymod:warden", {
  title = "The Warden", sprite = "base:drifter", scale = 3, hitbox = { circle = 100 }, health = 160, x = 2100,

  enter = function(self)
    self:move{ to = { x = 1500, time = 3, ease = "out" } }
    wait(3)
  end,

  phases = {
    {
      run = function(self)
        self:move{ wave = { amplitude = 250, period = 6 } }
        while true do
          telegraph.glow(self, 0.6)
          self:fire("base:orb", { count = 5, spread = 50, speed = 400, aim = "player" })
          wait(0.8)
        end
      end,
    },
    {
      run = function(self)
        self:move{ to = { y = 516, time = 1 } }
        for volley = 1, math.huge do
          wait(0.6)
          self:fire("base:orb", { count = 18, spread = 360, speed = 260, turn = volley % 2 == 0 and 12 or -12 })
        end
      end,
    },
  },
})
