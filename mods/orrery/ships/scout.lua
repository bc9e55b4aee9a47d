require("lib.ship").define("scout", {
  title = "Scout", about = "Fast and frail, and sees far. It fits in a carrier.",
  minerals = 25, energy = 15, seconds = 4,
  class = 5, health = 35, radius = 18, speed = 280, sight = 1080, small = true, darts = true,
  weapon = { shot = "bolt", damage = 2, reload = 0.5, range = 260 },
})
