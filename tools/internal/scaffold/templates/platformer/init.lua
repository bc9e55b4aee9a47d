-- Moonhop: gather stars together, and reach the rocket before it leaves. Open maps/moon.tmx in Tiled.
-- The engine moves every body, and each player's client predicts their own. Scripts only hear what happens.
require("art")

local SECONDS, STARS_NEEDED, SCALE, CELL = 120, 20, 3, 48
local RUN = {
  speed = 400, accel = 3200,
  jump = { action = "mymod:jump", height = 175 },
  dash = { action = "mymod:dash", speed = 950, time = 0.16, cooldown = 0.6 },
}
local COLORS = { "#8cd2ff", "#ffc04d", "#6de8b4", "#f0a0cc" }

define.action("mymod:jump", { title = "Jump", keys = { "Space", "Z" }, buttons = { "A" }, bot = "tap" })
define.action("mymod:dash", { title = "Dash", keys = { "Shift", "X" }, buttons = { "X" } })

local map, start = asset.map("maps/moon.tmx"), vec(CELL, CELL)
for _, object in ipairs(map.objects) do
  if object.name == "start" then start = object.center * SCALE end
end
define.terrain("mymod:moon", { file = "maps/moon.tmx", scale = SCALE })
define.entity("mymod:moon", { terrain = "mymod:moon" })

-- In the map a lift is a line, which it follows. Its own terrain is small enough to type.
local LEDGE = { row = 3, column = 1, one_way = true }
define.terrain("mymod:lift", { sprite = "mymod:tiles", cell = CELL, tiles = { ["-"] = LEDGE }, map = { "---" } })
define.entity("mymod:lift", { terrain = "mymod:lift" })

local function dust(body) fx.play("mymod:dust", { x = body.x, y = body.y + 24, angle = -90 }) end

define.entity("mymod:hero", {
  sprite = "mymod:hero", team = "player", layer = 1, auto_flip = true,
  hitbox = { box = { 30, 48 } },
  body = {
    gravity = 2400, max_fall = 1200,
    animations = { stand = "idle", run = "run", rise = "jump", fall = "fall" }, -- the tags of sprites/hero.aseprite
  },
  on_jump = function(self) audio.play("mymod:jump", self.position) end,
  on_land = dust,
})

local function collect(star)
  if star.blink then return end
  state.stars = state.stars + 1
  audio.play("mymod:star", star.position)
  star:destroy()
end
local STAR = { sprite = "mymod:star", role = "prize", hitbox = { circle = 18 }, on_touch = collect }
STAR.touches = { "player" }
define.entity("mymod:star", STAR)
STAR.body = { gravity = 1400, bounce = 0.6, friction = 0.4 }
STAR.run = function(self)
  self.blink = true
  self:push(math.random(-260, 260), -650)
  wait(0.7)
  self.blink = false
end
define.entity("mymod:loose_star", STAR)

-- A hero who is hurt drops stars, which anyone can pick up again.
local function hurt(hero)
  hero.blink = true
  hero:play("hurt")
  audio.play("mymod:hurt", hero.position)
  for _ = 1, math.min(state.stars, 3) do
    state.stars = state.stars - 1
    spawn("mymod:loose_star", hero.position)
  end
  wait(1.5)
  hero.blink = false
end

define.entity("mymod:beetle", {
  sprite = "mymod:beetle", team = "enemy", auto_flip = true, touches = { "player" },
  hitbox = { box = { 40, 30 } }, body = { gravity = 2400 },
  run = function(self)
    for turn = 0, math.huge do
      self.vx = turn % 2 == 0 and 2 * CELL or -2 * CELL
      wait(turn == 0 and 1 or 2)
    end
  end,
  on_touch = function(self, hero)
    if hero.vy > 0 and hero.y < self.y - 12 then
      hero.vy = -850
      audio.play("mymod:stomp", self.position)
      spawn("mymod:loose_star", self.position)
      dust(self)
      self:destroy()
    elseif not hero.blink then
      hero:task(hurt, hero)
    end
  end,
})

define.entity("mymod:rocket", {
  sprite = "mymod:rocket", role = "harmless", hitbox = { box = { 60, 140 } }, touches = { "player" },
  on_touch = function(self)
    if state.stars >= STARS_NEEDED and not state.launched then
      state.launched = true
      self:move{ ay = -500 }
    end
  end,
})

on("player_joined", function(player)
  player.data.safe = state.farthest or start -- a latecomer starts beside the others
  player:control(spawn("mymod:hero", player.data.safe), RUN)
  player.entity.tint = COLORS[player.id]
end)
on("player_left", function(player) player.entity:destroy() end)
on("mod_started", function() -- so that a change to RUN is felt as soon as it is saved
  for _, player in ipairs(world.players()) do player:control(player.entity, RUN) end
end)

define.system("mymod:heroes", { every = 0.05, run = function()
  for _, player in ipairs(world.players()) do
    local hero = player.entity
    if hero.grounded and state.moon:tile(hero.x, hero.y + CELL) == "rock" then
      player.data.safe = vec((math.floor(hero.x / CELL) + 0.5) * CELL, hero.y)
      state.farthest = state.farthest and state.farthest.x > hero.x and state.farthest or player.data.safe
    elseif hero.y > world.height - CELL then
      audio.play("mymod:hurt", hero.position)
      hero.position, hero.velocity = player.data.safe, vec(0, 0)
    end
  end
end })

define.game("mymod:game", {
  title = "Moonhop", description = "Gather stars together, and reach the rocket before it leaves.",
  field = { map.width * SCALE, map.height * SCALE }, boards = {},
  camera = { zoom = 4 / 3, bounds = true, dead_zone = { 200, 160 } },
  run = function()
    world.background("mymod:sky")
    state.stars, state.moon = 0, spawn("mymod:moon")
    state.moon:spawn_objects() -- those whose class is an entity: star, beetle, lift and rocket
    while world.time < SECONDS and not state.launched do
      local goal = state.stars < STARS_NEEDED and "{mymod:jump} jumps, {mymod:dash} dashes" or "To the rocket!"
      hud.text("stars", { text = "Stars " .. state.stars .. "/" .. STARS_NEEDED, x = 36, y = 24, large = true })
      hud.text("clock", { text = math.ceil(SECONDS - world.time), x = 1884, y = 24, align = "right", large = true })
      hud.text("goal", { text = goal, x = 960, y = 36, align = "center" })
      wait(0.1)
    end
    world.score = 100 * state.stars + (state.launched and 50 * math.ceil(SECONDS - world.time) or 0)
    wait(2)
    world.finish(state.launched and "victory" or "time up")
  end,
})
