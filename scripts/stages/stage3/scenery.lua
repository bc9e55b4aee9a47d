-- Stage three's sky. The fleet is under way, so the clouds race while the escorts barely slip astern.

define.background("base:dusk_fleet", {
  color = "#2a1620",
  layers = {
    { sprite = "base:bg3_sky", parallax = 0, tint = "#c8bcc0" },
    { sprite = "base:bg3_planet", parallax = 0.006, x = 1080, y = 60, tint = "#c8bcc0" },
    { sprite = "base:bg3_fleet", parallax = 0.03, tile = true, tint = "#e0d0d0" },
    { sprite = "base:bg3_clouds_far", parallax = 0.2, y = 744, tile = true, tint = "#b8a0a0" },
    { sprite = "base:bg3_escorts", parallax = 0.1, tile = true, tint = "#988ca0" },
    { sprite = "base:bg3_clouds_near", parallax = 0.9, y = 828, tile = true, tint = "#c0b0b8" },
  },
})
