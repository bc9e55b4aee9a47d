-- A game of its own: gather gems before the time is up. It takes only pictures and sounds from base.
-- Under --dev, each save changes the running game. What must outlast that is in `state` and `data`.

local SECONDS = 45
local GEMS_AT_ONCE = 6

local function place_gem()
  spawn("mymod:gem", { x = math.random(100, 1820), y = math.random(150, 980) })
end

define.entity("mymod:collector", { sprite = "base:ship", team = "player", hitbox = { circle = 30 } })

define.entity("mymod:gem", {
  sprite = "base:pickup_gem", hitbox = { circle = 30 }, role = "prize", touches = { "player" },
  on_touch = function(self, collector)
    collector.player.data.gems = collector.player.data.gems + 1
    audio.play("base:pickup", { x = self.x })
    self:destroy()
    place_gem()
  end,
})

on("player_joined", function(player)
  player.data.gems = player.data.gems or 0 -- one whose line has dropped joins again, with the same data
  local collector = spawn("mymod:collector", { x = 200, y = 200 * player.id })
  player:control(collector, { speed = 700, accel = 1800, damping = 2 })
end)

on("player_left", function(player)
  player.entity:destroy()
  hud.remove("gems" .. player.id)
end)

define.system("mymod:scoreboard", {
  every = 0.1,
  run = function()
    local left = math.max(0, math.ceil((state.ends_at or 0) - world.time))
    hud.text("clock", { text = left > 0 and left or "TIME UP", x = 960, y = 24, align = "center", large = true })
    for _, player in ipairs(world.players()) do
      hud.text("gems" .. player.id, { text = player.name .. ": " .. player.data.gems, x = 24, y = 42 * player.id - 18 })
    end
  end,
})

define.game("mymod:harvest", {
  title = "Harvest",
  players = { min = 1, max = 4 },
  options = { seconds = SECONDS },
  run = function(options)
    world.background("base:space")
    audio.music("base:stage1")
    state.ends_at = world.time + options.seconds
    for _ = 1, GEMS_AT_ONCE do
      place_gem()
    end
    wait(options.seconds + 1)
    world.finish("time up")
  end,
})
