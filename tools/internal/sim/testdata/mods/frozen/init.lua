-- A game that uses every sort of motion, bullet and collision. It never changes, so its log pins the engine alone.

define.action("frozen:fire", { keys = { "Space" }, bot = "tap" })
define.component("frozen:hull", { strength = 3 })
define.bullet("frozen:shot", { radius = 9, pierce = true })
define.bullet("frozen:orb", { radius = 6, life = 7 })
define.path("frozen:swoop", {
  smooth = true,
  keys = { { time = 0 }, { time = 2, x = -700, y = 260, ease = "out" }, { time = 6, x = -2300, y = -180 } },
})
define.terrain("frozen:ridge", { cell = 96, tiles = { ["#"] = {} }, map = { "..##....#...", ".####..###.#" } })

local function count(name, amount)
  state[name] = (state[name] or 0) + amount
end

define.entity("frozen:ridge", {
  terrain = "frozen:ridge",
  run = function(self)
    self:move{ vx = -170 }
    wait(20)
    self:destroy()
  end,
  on_hit = function(_, hit) count("ground", hit.x) end,
})

define.entity("frozen:ship", {
  team = "player", hitbox = { box = { 40, 18 } },
  on_hit = function(_, hit) count("stung", math.sqrt(hit.x ^ 2 + hit.y ^ 2)) end,
  on_touch = function() count("rammed", 1) end,
  on_terrain = function() count("scraped", 1) end,
})

local MOTIONS = {
  function(self) self:move{ vx = -260, ay = 11, wave = { amplitude = 70, period = 1.7, phase = math.random(360) } } end,
  function(self) self:follow("frozen:swoop", { mirror = math.random() < 0.5, face = true }) end,
  function(self) self:move{ chase = { target = "player", speed = 210, turn = 50 } } end,
  function(self) self:move{ to = { x = 1200, y = 500, time = 3, ease = "in_out" }, spin = 40 } end,
  function(self) self:move{ orbit = { around = { x = 1500, y = 540 }, period = -9 } } end,
}

define.entity("frozen:guard", { team = "enemy", hitbox = { circle = 14 } })

define.entity("frozen:raider", {
  team = "enemy", hitbox = { circle = 32 }, components = { ["frozen:hull"] = {} },
  run = function(self)
    MOTIONS[math.random(#MOTIONS)](self)
    self:attach(spawn("frozen:guard"), { x = 60, rotate = true })
    for volley = 1, 5 do
      wait(0.4 + math.random())
      self:fire("frozen:orb", {
        count = volley * 2, spread = 72 * volley, aim = "player", speed = 300 * math.exp(-volley / 9),
        accel = math.random(-40, 40), turn = 25 * math.sin(world.time),
      })
    end
    self:destroy()
  end,
  on_hit = function(self, hit)
    local hull = self:get("frozen:hull")
    hull.strength = hull.strength - hit.damage
  end,
})

define.system("frozen:wrecks", {
  with = { "frozen:hull" }, every = 0.1,
  run = function(raiders)
    for _, raider in ipairs(raiders) do
      if raider:get("frozen:hull").strength <= 0 then
        count("kills", math.atan2(raider.y, raider.x))
        raider:destroy()
      end
    end
  end,
})

on("player_joined", function(player)
  player:control(spawn("frozen:ship", { x = 200, y = 300 * player.id }), { speed = 520, accel = 4000, damping = 9 })
end)

on("action_pressed", function(player, action)
  if action == "frozen:fire" then
    player.entity:fire("frozen:shot", { count = 3, spread = 14, speed = 1400 })
  end
end)

define.game("frozen:raid", {
  run = function()
    for i = 0, 59 do
      if i % 20 == 0 then
        spawn("frozen:ridge", { x = 1920, y = 888 })
      end
      spawn("frozen:raider", { x = 1960, y = math.random(100, 980) })
      wait(0.5)
    end
    world.finish("over")
  end,
})
