-- A flock that its script moves every tick, as boids, cloth and most first mods do.
-- Its rows stay level, unless `scatter` gives each bird a course of its own. With `hazards`, ships fly among them.
define.entity("lines:bird", { shape = { circle = 6, color = "#ffd040" } })
define.entity("lines:wasp", { shape = { circle = 6, color = "#ff6040" }, team = "enemy", hitbox = { circle = 6 } })
define.entity("lines:ship", { sprite = "base:ship", team = "player", hitbox = { circle = 8 }, on_touch = function() end })

local function place(bird, i, scatter)
  local x, y = 60 + (i - 1) % 100 * 18, 200 + math.floor((i - 1) / 100) % 10 * 70
  if scatter then
    bird.x = x + 40 * math.sin(world.time * (1 + i % 7 / 5) + i * 3)
    bird.y = y + 150 * math.sin(world.time * (1.5 + i % 11 / 10) + i)
  else
    bird.x, bird.y = x, y + 150 * math.sin(world.time * 2)
  end
end

local function seat(player)
  player:control(spawn("lines:ship", { x = 300 * player.id, y = 240 }), { speed = 300 })
end

define.game("lines:crowd", { options = { count = 500, scatter = false, hazards = false }, run = function(options)
  local birds = {}
  for i = 1, options.count do birds[i] = spawn(options.hazards and "lines:wasp" or "lines:bird") end
  if options.hazards then
    for _, player in ipairs(world.players()) do seat(player) end
    on("player_joined", seat)
  end
  while true do
    for i, bird in ipairs(birds) do place(bird, i, options.scatter) end
    wait()
  end
end })
