require("lib.building").define("heavy_turret", {
  title = "Heavy turret", label = "Turret III", about = "A lance that outranges every ship.",
  minerals = 250, energy = 220, seconds = 24,
  class = 114, health = 1150, radius = 51, sight = 960, gun = "heavy_gun",
  weapon = { shot = "lance", damage = 130, reload = 2, range = 720 },
})
