require("lib.building").define("twin_turret", {
  title = "Twin turret", label = "Turret II", about = "Two shells at a time, against corvettes.",
  minerals = 140, energy = 90, seconds = 15,
  class = 115, health = 680, radius = 39, sight = 720, gun = "twin_gun",
  weapon = { shot = "shell", damage = 18, count = 2, reload = 1, range = 500 },
})
