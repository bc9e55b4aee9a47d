-- A breather: medusas drift through a wood of glowing fungus, and couriers bring what the climax will need.

local cave = require("stages.stage2.cave")
local difficulty = require("lib.difficulty")
local formations = require("lib.formations")

cave.define("base:glow_garden_cave", {
  ceiling  = "122222222222233333333333321111111112333333333332222222222222210",
  hanging  = "      l   l       b  l        l          l b          l",
  standing = "     l  l  b     l  l   s  l       l  l       b  l  l   l",
  floor    = "123333333333334444444444444444432222222223333333333333333333210",
})

define.wave("base:glow_garden", {
  background = "base:fungus", scroll = cave.SPEED, linger = 0,
  run = function()
    local ground = spawn("base:glow_garden_cave", { x = world.width })
    wait(3)
    formations.scatter("base:medusa", { count = 9 + difficulty.players(), seconds = 14, top = 300, bottom = 760 })
    wait(3)
    cave.deliver(ground, "base:guard")
    wait(9)
    cave.deliver(ground, difficulty.pick("base:shield", "base:power", "base:power"))
    cave.wait_for_end(ground)
  end,
})
