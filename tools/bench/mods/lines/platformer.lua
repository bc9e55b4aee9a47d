-- Heroes who run, jump and dash over hills, ledges and one-way shelves. Nothing else moves them.
define.action("lines:jump", { keys = { "Space" } })
define.action("lines:dash", { keys = { "X" } })

define.terrain("lines:hills", {
  cell = 48,
  tiles = {
    ["#"] = {},
    ["-"] = { one_way = true },
    ["/"] = { slope = "up" },
    ["\\"] = { slope = "down" },
    a = { slope = { 0, 0.5 } },
    b = { slope = { 0.5, 1 } },
  },
  map = {
    [[########################################]],
    [[#......................................#]],
    [[#......................................#]],
    [[#.......###...........----.............#]],
    [[#......................................#]],
    [[#..............#..............###......#]],
    [[#..----........#....---................#]],
    [[#............###.......................#]],
    [[#.........................##......---..#]],
    [[#......./#\..........ab\...............#]],
    [[#....../###\...#...ab###\......#....../#]],
    [[########################################]],
  },
})
define.entity("lines:hills", { terrain = "lines:hills" })
define.entity("lines:hero", {
  hitbox = { box = { 32, 44 } },
  shape = { box = { 32, 44 } },
  body = { gravity = 2400, max_fall = 1200 },
})

define.game("lines:platformer", {
  run = function()
    spawn("lines:hills", { y = 400 })
    local function enter(player)
      player:control(spawn("lines:hero", { x = 100 + 40 * player.id, y = 500 }), {
        speed = 360,
        jump = { action = "lines:jump", height = 200, air_jumps = 1 },
        dash = { action = "lines:dash", speed = 900 },
      })
    end
    for _, player in ipairs(world.players()) do
      enter(player)
    end
    on("player_joined", enter)
    wait(1e6)
  end,
})
