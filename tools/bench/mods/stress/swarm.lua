-- The swarm's turrets and ships, for the scenes that vary it.

local swarm = {}

define.bullet("stress:orb", { sprite = "base:orb", radius = 6 })

function swarm.count_hit()
  state.hits = (state.hits or 0) + 1
end

define.entity("stress:turret", {
  sprite = "base:drone",
  team = "enemy",
  hitbox = { circle = 24 },
  run = function(self)
    local index, count = self.data.index, self.data.count or 16
    local accel, turn = self.data.accel, self.data.turn
    self:move{ wave = { amplitude = 100, period = 4, phase = 9 * index } }
    wait((1 + index % 60) / 60)
    local angle = index
    while true do
      self:fire("stress:orb", { count = count, spread = 360, angle = angle, speed = 240, accel = accel, turn = turn })
      angle = angle + 7
      wait(count / 16)
    end
  end,
  on_hit = swarm.count_hit,
})

define.entity("stress:ship", {
  sprite = "base:ship",
  team = "player",
  hitbox = { circle = 8 },
  run = function(self)
    self:move{ wave = { amplitude = 100, period = 3 } }
    while true do
      wait(0.1)
      self:fire("stress:orb", { count = 5, spread = 20, speed = 1200 })
    end
  end,
  on_hit = swarm.count_hit,
})

-- The volley may set count, accel and turn.
function swarm.turrets(number, volley)
  for i = 0, number - 1 do
    local data = { index = i, count = volley.count, accel = volley.accel, turn = volley.turn }
    spawn("stress:turret", { x = 1100 + (i * 37) % 750, y = 140 + (i * 53) % 800, data = data })
  end
end

function swarm.ships()
  local ships = {}
  for i = 1, 4 do
    ships[i] = spawn("stress:ship", { x = 300, y = 216 * i })
  end
  return ships
end

function swarm.game(name, options, run)
  define.game("stress:" .. name, {
    title = "Stress: " .. name, players = { min = 0, max = 4 }, options = options, run = run,
  })
end

return swarm
