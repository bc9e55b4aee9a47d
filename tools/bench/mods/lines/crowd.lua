-- A flock that its script moves every tick, as boids, cloth and most first mods do.
-- Its rows stay level, unless `scatter` gives each bird a course of its own. With `hazards`, ships fly among them.
define.entity("lines:bird", { shape = { circle = 6, color = "#ffd040" } })
define.entity("lines:wasp", { shape = { circle = 6, color = "#ff6040" }, team = "enemy", hitbox = { circle = 6 } })
define.entity("lines:ship", {
  sprite = "base:ship", team = "player", hitbox = { circle = 8 }, on_touch = function() end,
})

local function fly(birds, homes, scatter)
  local time, sin = world.time, math.sin
  local lift = 150 * sin(time * 2)
  for i, bird in ipairs(birds) do
    local x, y = homes[2 * i - 1], homes[2 * i]
    if scatter then
      bird.x = x + 40 * sin(time * (1 + i % 7 / 5) + i * 3)
      bird.y = y + 150 * sin(time * (1.5 + i % 11 / 10) + i)
    else
      bird.x, bird.y = x, y + lift
    end
  end
end

local function seat(player)
  player:control(spawn("lines:ship", { x = 300 * player.id, y = 240 }), { speed = 300 })
end

define.game("lines:crowd", { options = { count = 500, scatter = false, hazards = false }, run = function(options)
  local birds, homes = {}, {}
  for i = 1, options.count do
    birds[i] = spawn(options.hazards and "lines:wasp" or "lines:bird")
    homes[2 * i - 1], homes[2 * i] = 60 + (i - 1) % 100 * 18, 200 + math.floor((i - 1) / 100) % 10 * 70
  end
  if options.hazards then
    for _, player in ipairs(world.players()) do seat(player) end
    on("player_joined", seat)
  end
  while true do
    fly(birds, homes, options.scatter)
    wait()
  end
end })
