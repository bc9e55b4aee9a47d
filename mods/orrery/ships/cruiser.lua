require("lib.ship").define("cruiser", {
  title = "Cruiser", about = "A heavy warship. Its slow shells outrange all but heavy turrets.",
  minerals = 170, energy = 120, seconds = 15,
  class = 3, health = 460, radius = 45, speed = 105,
  weapon = { shot = "shell", damage = 26, count = 2, reload = 2, range = 540 },
})
