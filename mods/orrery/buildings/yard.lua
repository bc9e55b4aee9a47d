require("lib.building").define("yard", {
  title = "Space yard", label = "Yard", about = "Builds one ship at a time. {orrery:command} sets where they gather.",
  minerals = 200, energy = 120, seconds = 22,
  class = 105, health = 1100, radius = 75, launches = true,
})
