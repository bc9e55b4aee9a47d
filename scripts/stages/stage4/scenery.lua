-- Stage four's backgrounds, and the props of its ground.

local SKY = "#080718"
local FAR_STARS = { stars = 170, size = 2, parallax = 0.004, tint = "#5a5c96" }
local MIDDLE_STARS = { stars = 50, size = 3, parallax = 0.008, tint = "#9a9cd0" }
local SNOW = { stars = 36, size = 3, parallax = 1.3, tint = "#6a6ea0" }

-- The ring's plane is four strips, each faster than the one behind, which gives it depth.
local function ring(sky, tint)
  local layers = { FAR_STARS, MIDDLE_STARS, unpack(sky) }
  for _, layer in ipairs{
    { sprite = "base:bg4_band1", y = 630, parallax = 0.06 },
    { sprite = "base:bg4_band2", y = 702, parallax = 0.13 },
    { sprite = "base:bg4_far_bergs", y = 60, parallax = 0.17 },
    { sprite = "base:bg4_band3", y = 783, parallax = 0.26 },
    { sprite = "base:bg4_band4", y = 882, parallax = 0.42 },
    { sprite = "base:bg4_near_bergs", y = 0, parallax = 0.6 },
  } do
    layer.tile = true
    layer.tint = tint
    layers[#layers + 1] = layer
  end
  layers[#layers + 1] = SNOW
  return { color = SKY, layers = layers }
end

define.background("base:ring_day", ring({
  { sprite = "base:bg4_giant", parallax = 0.012, x = 540, y = -24, tint = "#90a0c4" },
}, "#a8acd4"))

define.background("base:ring_night", ring({
  { sprite = "base:bg4_eclipse", parallax = 0.01, x = 420, y = -24, tint = "#b0b8e0" },
  { sprite = "base:bg4_aurora", parallax = 0.04, tile = true, tint = "#90a0b8" },
}, "#7880b0"))

define.background("base:ring_inside", {
  color = SKY,
  layers = {
    FAR_STARS, MIDDLE_STARS,
    { sprite = "base:bg4_ice_wall", parallax = 0.3, tile = true, tint = "#b0b4cc" },
    { sprite = "base:bg4_columns", parallax = 0.6, tile = true, tint = "#a0a8c0" },
    SNOW,
  },
})

for name, height in pairs{ druse = 54, spires = 90 } do
  define.entity("base:prop_" .. name, {
    sprite = "base:prop_" .. name, layer = -7, tint = "#8890b8",
    components = { ["base:footing"] = { height = height } },
  })
end
