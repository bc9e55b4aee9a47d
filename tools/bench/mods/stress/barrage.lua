-- Thousands of player bullets against hundreds of small enemies, which are replaced as they die.

local swarm = require("swarm")

local function hatch()
  spawn("stress:gnat", { x = math.random(900, 1900), y = math.random(100, 980) })
end

define.entity("stress:gnat", {
  sprite = "base:drone",
  team = "enemy",
  hitbox = { circle = 6 },
  run = function(self)
    self:move{ wave = { amplitude = 60, period = 3, phase = self.x } }
  end,
  on_hit = function(self)
    swarm.count_hit()
    if state.hits % 20 == 0 then
      self:destroy()
      hatch()
    end
  end,
})

define.entity("stress:gunner", {
  sprite = "base:ship",
  team = "player",
  run = function(self)
    while true do
      self:fire("stress:orb", { count = 32, spread = 50, angle = math.random(-5, 5), speed = 600 })
      wait(0.05)
    end
  end,
})

swarm.game("barrage", {}, function()
  for _ = 1, 500 do
    hatch()
  end
  for i = 1, 4 do
    spawn("stress:gunner", { x = 100, y = 216 * i })
  end
end)
