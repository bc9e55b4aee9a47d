-- The swarm, with two steps in every volley. With `aim`, the turrets' bullets stop and then all turn on the ships.

local swarm = require("swarm")

local function turret_steps(aim)
  if aim then
    return { { at = 1, speed = 0, over = 0.5 }, { at = 2, aim = "player", speed = 400 } }
  end
  return { { at = 0.5, speed = 120, over = 0.5 }, { at = 1.5, speed = 300, tint = "#ff80c0" } }
end

define.entity("stress:stepping_turret", {
  sprite = "base:drone", team = "enemy", hitbox = { circle = 24 }, on_hit = swarm.count_hit,
  run = function(self)
    local index, aim = self.data.index, self.data.aim
    self:move{ wave = { amplitude = 100, period = 4, phase = 9 * index } }
    wait((1 + index % 60) / 60)
    local angle = index
    while true do
      self:fire("stress:orb", { count = 16, spread = 360, angle = angle, speed = 240, steps = turret_steps(aim) })
      angle = angle + 7
      wait(1)
    end
  end,
})

define.entity("stress:stepping_ship", {
  sprite = "base:ship", team = "player", hitbox = { circle = 8 }, on_hit = swarm.count_hit,
  run = function(self)
    self:move{ wave = { amplitude = 100, period = 3 } }
    while true do
      wait(0.1)
      self:fire("stress:orb", {
        count = 5, spread = 20, speed = 1200, steps = { { at = 0.2, speed = 900 }, { at = 0.4, speed = 1300 } },
      })
    end
  end,
})

swarm.game("steps", { aim = false }, function(options)
  for i = 0, 399 do
    local data = { index = i, aim = options.aim }
    spawn("stress:stepping_turret", { x = 1100 + (i * 37) % 750, y = 140 + (i * 53) % 800, data = data })
  end
  for i = 1, 4 do
    spawn("stress:stepping_ship", { x = 300, y = 216 * i })
  end
end)
