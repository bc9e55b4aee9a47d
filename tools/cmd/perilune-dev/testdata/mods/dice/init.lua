-- A turret that fires at random, once a second.

define.bullet("dice:orb", { sprite = "base:orb", radius = 6 })
define.entity("dice:turret", { sprite = "base:drone", team = "enemy" })

define.game("dice:roll", {
  players = { min = 1, max = 2 },
  options = { rolls = 3 },
  run = function(options)
    local turret = spawn("dice:turret", { x = 960, y = 540 })
    for roll = 1, options.rolls do
      turret:fire("dice:orb", { count = 8, spread = 360, angle = math.random(360), speed = 60 })
      state.rolls = roll
      wait(1)
    end
    print("all rolled")
    world.finish("victory")
  end,
})
