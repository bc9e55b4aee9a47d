require("lib.building").define("relay", {
  title = "Relay station", label = "Relay",
  about = "Goes anywhere you see. It keeps its ring's yield for support ships.",
  minerals = 90, energy = 60, seconds = 14,
  class = 113, health = 420, radius = 39, holds = 900, reach = 1440, pioneer = true,
})
