-- Ships fly among every hazard that changes in flight: steps, splits, changes, bounces, and hitboxes that turn.

define.bullet("lines:pellet", { sprite = "base:orb", radius = 7, life = 7 })
define.bullet("lines:big", { sprite = "base:orb_big", radius = 14, life = 7 })

define.terrain("lines:blocks", { cell = 60, tiles = { ["#"] = {} }, map = { "###....##....###", "#......##......#" } })
define.entity("lines:blocks", { terrain = "lines:blocks" })

define.entity("lines:mortar", { shape = { circle = 16, color = "#ff6040" }, team = "enemy" })
define.entity("lines:beam", {
  team = "enemy", hitbox = { capsule = { 420, 6 }, offset = 210 }, shape = { line = 420, width = 12 }, sensor = true,
})
define.entity("lines:plank", {
  team = "enemy", hitbox = { box = { 260, 24 }, turns = true }, shape = { box = { 260, 24 } },
})
define.entity("lines:dodger", {
  sprite = "base:ship", team = "player", hitbox = { circle = 8 }, on_touch = function() end,
})

local attacks = {
  function(gun)
    gun:fire("lines:pellet", { count = 12, spread = 360, speed = 300, steps = {
      { at = 0.5, speed = 0, over = 0.4 },
      { at = 1.2, aim = "player", speed = 450, bullet = "lines:big" },
    } })
  end,
  function(gun)
    gun:fire("lines:big", { count = 6, spread = 360, speed = 260, turn = 40, scale = 1.5, steps = {
      { at = 0.9, split = { bullet = "lines:pellet", count = 6, spread = 360, speed = 240, bounce = 1 } },
    } })
  end,
  function(gun)
    gun:fire("lines:pellet", { count = 16, spread = 360, angle = math.random(360), speed = 520, bounce = 4 })
  end,
  function(gun)
    local volley = gun:fire("lines:pellet", { count = 24, spread = 360, speed = 260 })
    for _ = 1, 3 do
      wait(0.3 + math.random() / 2)
      volley:change{ speed = math.random(100, 500), turn = math.random(-90, 90) }
    end
    volley:change{ aim = "player", turn = 0, scale = 2 }
  end,
}

local function seat(player)
  player:control(spawn("lines:dodger", { x = 380 * player.id, y = 240 }), { speed = 300 })
end

local function swing(hazard)
  while true do
    hazard:move{ spin = math.random(-160, 160) }
    wait(1 + math.random())
  end
end

define.game("lines:tricks", { run = function()
  for _, player in ipairs(world.players()) do
    seat(player)
  end
  on("player_joined", seat)
  spawn("lines:blocks", { x = 0, y = 560 })
  spawn("lines:blocks", { x = 960, y = 600 }):move{ wave = { amplitude = 60, period = 5 } }
  local guns = {}
  for i = 1, 4 do
    guns[i] = spawn("lines:mortar", { x = 480 * i - 240, y = 460 })
    task(swing, spawn(i % 2 == 0 and "lines:beam" or "lines:plank", { x = 480 * i - 300, y = 60 + 80 * i }))
  end
  while true do
    task(attacks[math.random(#attacks)], guns[math.random(#guns)])
    wait(0.25)
  end
end })
