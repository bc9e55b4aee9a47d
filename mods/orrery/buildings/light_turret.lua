require("lib.building").define("light_turret", {
  title = "Light turret", label = "Turret I", about = "Cheap and quick, against scouts and fighters.",
  minerals = 70, energy = 30, seconds = 9,
  class = 116, health = 340, radius = 30, gun = "light_gun",
  weapon = { shot = "bolt", damage = 8, reload = 0.5, range = 420 },
})
