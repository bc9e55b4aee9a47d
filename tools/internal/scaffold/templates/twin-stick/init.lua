-- Holdout: steer with one hand, aim with the other, and outlast six waves. Touch a fallen friend to mend them.
require("art")

local CELL, COLUMNS, ROWS = 48, 48, 30
local CENTRE = vec(COLUMNS, ROWS) * CELL / 2
local WAVES, WAVE_SECONDS, ARMOUR = 6, 18, 5
local DRIVE = { speed = 430, accel = 3000, dash = { action = "mymod:dash", speed = 1200, time = 0.15, cooldown = 0.8 } }
local RELOAD_TICKS, MUZZLE, BOLT_SPEED = 8, vec(45, 0), 1300
local COLORS = { "#8cd2ff", "#ffc04d", "#6de8b4", "#f0a0cc" }

define.action("mymod:fire", { title = "Fire", mouse = { "Left" }, buttons = { "RT" }, keys = { "Z" }, bot = "hold" })
define.action("mymod:dash", { title = "Dash", keys = { "Space" }, buttons = { "LT" } })

local map = {}
for row = 1, ROWS do
  map[row] = ""
  for column = 1, COLUMNS do
    local edge = row == 1 or row == ROWS or column == 1 or column == COLUMNS
    local pillar = column % 16 >= 8 and column % 16 <= 9 and (row == 8 or row == 9 or row == 22 or row == 23)
    map[row] = map[row] .. ((edge or pillar) and "#" or "_")
  end
end
define.terrain("mymod:deck", { sprite = "mymod:tiles", cell = CELL, map = map,
  tiles = { ["#"] = {}, ["_"] = { solid = false, row = 2, column = 1 } } })
define.entity("mymod:deck", { terrain = "mymod:deck", layer = -1 })

define.bullet("mymod:bolt", { sprite = "mymod:bolt", rotate = true, radius = 9, muzzle = "mymod:muzzle" })
define.bullet("mymod:orb", { sprite = "mymod:orb", radius = 8, life = 7 })

--- Gives a rover its armour, and its player the controls, or with none, takes them away.
---@param rover Entity
---@param armour integer
local function set_armour(rover, armour)
  local player = rover.data.owner
  rover.data.armour, rover.gauge, rover.opacity = armour, armour / ARMOUR, armour > 0 and 1 or 0.4
  rover.team = armour > 0 and "player" or "wreck"
  player:control(armour > 0 and rover or nil, DRIVE)
  -- The cue shows each bolt on the player's own screen at once. The system below fires the real one.
  player:cue("gun", { action = "mymod:fire", aimed = true, cooldown = RELOAD_TICKS / 60,
    volleys = { { bullet = "mymod:bolt", at = MUZZLE, speed = BOLT_SPEED } } })
end

---@param rover Entity
local function hurt(rover)
  if rover.blink or rover.data.armour == 0 then return end
  rover.blink = true
  audio.play("mymod:hurt", rover.position)
  set_armour(rover, rover.data.armour - 1)
  rover:task(function()
    wait(1.2)
    rover.blink = false
  end)
end

define.entity("mymod:gun", { sprite = "mymod:gun", layer = 2, auto_flip = true })
define.entity("mymod:rover", {
  sprite = "mymod:rover", layer = 1, hitbox = { circle = 21 }, body = {}, on_hit = hurt,
  graze = 60, on_graze = function() world.score = world.score + 5 end,
  touches = { "wreck" }, on_touch = function(self, friend) if self.player then set_armour(friend, 2) end end,
})

on("player_joined", function(player)
  local rover = spawn("mymod:rover", { at = CENTRE + vec(90, 0):rotate(90 * player.id), data = { owner = player } })
  rover.tint, player.data.rover, player.data.ready = COLORS[player.id], rover, 0
  rover:attach(spawn("mymod:gun")).faces = player
  set_armour(rover, player.data.armour or ARMOUR)
end)
on("player_left", function(player) -- one whose line has dropped joins again, with the same data
  player.data.armour = player.data.rover.data.armour
  player.data.rover:destroy()
end)
on("mod_started", function() -- so that a change to DRIVE or to the cue is felt as soon as it is saved
  for _, player in ipairs(world.players()) do set_armour(player.data.rover, player.data.rover.data.armour) end
end)

define.system("mymod:guns", { run = function()
  for _, player in ipairs(world.players()) do
    if player.entity and player:held("mymod:fire") and world.tick >= player.data.ready then
      player.data.ready = world.tick + RELOAD_TICKS
      local aim = player:aim()
      player.entity:fire("mymod:bolt", { angle = aim, at = MUZZLE:rotate(aim), speed = BOLT_SPEED })
    end
  end
  hud.text("score", { text = world.score, x = 1884, y = 24, align = "right", large = true })
end })

--- Defines an enemy, which fades in for a second before it can hurt.
---@param name string
---@param radius number
---@param health integer
---@param run fun(self: Entity)
local function enemy(name, radius, health, run)
  define.entity("mymod:" .. name, {
    sprite = "mymod:" .. name, team = "enemy", opacity = 0.3, touches = { "player" },
    on_touch = function(_, rover) hurt(rover) end,
    run = function(self)
      self.data.health = self.data.health or health
      wait(1)
      self.opacity, self.hitbox = 1, { circle = radius }
      run(self)
    end,
    on_hit = function(self)
      self.data.health = self.data.health - 1
      self:flash()
      if self.data.health == 0 then
        world.score = world.score + 50 * health
        fx.play("mymod:burst", self.position)
        self:destroy()
      end
    end,
  })
end

enemy("mite", 22, 2, function(self)
  self:move{ chase = { target = "player", speed = math.random(170, 260), turn = 150 } }
end)

enemy("pod", 34, 8, function(self)
  while true do -- a ring that stops, and then turns on the nearest player
    self:fire("mymod:orb", { count = 8, spread = 360, angle = math.random(360), speed = 320, steps = {
      { at = 0.4, speed = 0, over = 0.4 }, { at = 1.2, aim = "player", speed = 380 },
    } })
    wait(3)
  end
end)

define.entity("mymod:beam", { team = "enemy", sensor = true, role = "obstacle", layer = -1, touches = { "player" },
  shape = { line = 620, width = 3, color = "#ff30a0" }, on_touch = function(_, rover) hurt(rover) end })
enemy("lamp", 40, 20, function(self)
  local beam = self:attach(spawn("mymod:beam"))
  beam:move{ spin = 40 }
  wait(1.5) -- a thin line is the warning
  beam.shape, beam.hitbox = { line = 620, width = 15, color = "#ffbce0" }, { capsule = { 620, 6 }, offset = 310 }
end)

local function arrive(name)
  spawn("mymod:" .. name, CENTRE + vec(1, 0):rotate(math.random(360)) * vec(950, 560) * math.random(70, 100) / 100)
end

local function play_wave(wave)
  hud.text("wave", { text = "Wave " .. wave .. "/" .. WAVES, x = 36, y = 24, large = true })
  audio.play("mymod:wave")
  for _, player in ipairs(world.players()) do
    set_armour(player.data.rover, math.min(ARMOUR, player.data.rover.data.armour + 2))
  end
  for second = 1, WAVE_SECONDS do
    for _ = 1, second < WAVE_SECONDS - 3 and math.ceil((wave + #world.players()) / 4) or 0 do arrive("mite") end
    if second % 4 == 1 and second < 3 * wave - 3 then arrive("pod") end
    if second == 2 and wave >= 3 then arrive("lamp") end
    wait(1)
    local standing = world.find{ kind = "mymod:rover", team = "player" }
    if #world.players() > 0 and #standing == 0 then world.finish("defeat") end
  end
end

define.game("mymod:game", {
  title = "Holdout", description = "Steer with one hand, aim with the other, and outlast six waves.",
  field = CENTRE * 2, camera = { bounds = true, dead_zone = { 160, 120 } }, boards = {},
  run = function()
    spawn("mymod:deck")
    hud.text("help", { text = "Aim with the mouse or the right stick. {mymod:fire} fires, {mymod:dash} dashes.",
      x = 960, y = 1020, align = "center" })
    for wave = 1, WAVES do
      play_wave(wave)
      hud.remove("help")
    end
    world.finish("victory")
  end,
})
