-- Stage two's backgrounds and props.

local DARK = "#05050d"
local DEPTHS = { sprite = "base:bg2_depths", parallax = 0.1, tile = true, tint = "#c0c0c0" }
local SINEWS = { sprite = "base:bg2_sinews", parallax = 0.25, tile = true, tint = "#d8d0d0" }
local FOLDS = { sprite = "base:bg2_folds", parallax = 0.75, tile = true, tint = "#c8b8b8" }
local FAR_SPORES = { stars = 60, size = 3, parallax = 0.35, tint = "#1f6a50" }
local NEAR_SPORES = { stars = 16, size = 6, parallax = 0.6, tint = "#2f8a58" }

local function cavern(name, subject)
  define.background(name, { color = DARK, layers = { DEPTHS, SINEWS, FAR_SPORES, subject, NEAR_SPORES, FOLDS } })
end

cavern("base:ribcage", { sprite = "base:bg2_ribs", parallax = 0.5, tile = true, tint = "#c8c0c0" })
cavern("base:fungus", { sprite = "base:bg2_garden", parallax = 0.5, tile = true, tint = "#b8c8b0" })
cavern("base:lair", { sprite = "base:bg2_coils", parallax = 0.5, tile = true, tint = "#d0c0c0" })

-- Props hurt nobody. One with a negative height lies within the wall.
local function prop(name, height)
  return define.entity("base:prop_" .. name, {
    sprite = "base:prop_" .. name, layer = height > 0 and -9 or -4,
    components = { ["base:footing"] = { height = height } },
  })
end

-- What the marks in this stage's caves stand for.
return {
  C = "base:crawler",
  E = "base:egg",
  P = "base:polyp",
  T = "base:tendril",
  V = "base:valve",
  b = prop("blisters", -84),
  f = prop("fossil", -108),
  l = prop("lanterns", 54),
  s = prop("shell", -102),
  t = prop("tusks", 60),
}
