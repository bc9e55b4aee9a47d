require("lib.building").define("storage", {
  title = "Storage centre", label = "Storage",
  about = "Holds 600 more of each, and takes in all that is made in its ring.",
  minerals = 110, energy = 40, seconds = 12,
  class = 112, health = 700, radius = 51, capacity = 600, reach = 1080, needs = "crews",
})
