require("lib.ship").define("corvette", {
  title = "Corvette", about = "A light warship, whose quick bolts catch small craft.",
  minerals = 60, energy = 30, seconds = 7,
  class = 4, health = 130, radius = 27, speed = 150,
  weapon = { shot = "bolt", damage = 10, reload = 1, range = 380 },
})
