-- Stage six's backgrounds, tiles and props. The layers are dimmed, as the bullets over them are many.

local DARK = "#07060f"
local HAZE = { sprite = "base:bg6_haze", parallax = 0.04, tile = true }
local DUST = { stars = 40, size = 3, parallax = 0.35, tint = "#6a4a80" }

define.background("base:clockwork_deep", {
  color = DARK,
  layers = {
    HAZE,
    { sprite = "base:bg6_gears", parallax = 0.14, tile = true, tint = "#a898c8" },
    DUST,
    { sprite = "base:bg6_viaduct", parallax = 0.4, tile = true },
    { sprite = "base:bg6_chains", parallax = 0.7, tile = true, tint = "#9888b0" },
  },
})

define.background("base:nave", {
  color = DARK,
  layers = {
    { sprite = "base:bg6_nave", parallax = 0.3, tile = true, tint = "#b8b0d0" },
    DUST,
    { sprite = "base:bg6_chains", parallax = 0.5, tile = true, tint = "#787090" },
    { sprite = "base:bg6_pillars", parallax = 0.7, tile = true },
  },
})

local function core(id, glow)
  define.background(id, {
    color = DARK,
    layers = {
      { sprite = "base:bg6_cage", parallax = 0, tint = glow },
      DUST,
      { sprite = "base:bg6_far_spires", parallax = 0.25, tile = true, tint = "#a098c0" },
      { sprite = "base:bg6_near_spires", parallax = 0.6, tile = true, tint = "#b0a8c8" },
    },
  })
end

core("base:core_lit", "#ffffff")
core("base:core", "#8878a8")

define.background("base:moonrise", {
  color = DARK,
  layers = {
    { sprite = "base:bg1_nebula", parallax = 0.02, tile = true },
    { stars = 180, size = 2, parallax = 0.05, tint = "#56628f" },
    { stars = 70, size = 3, parallax = 0.12, tint = "#8fa3cf" },
    { sprite = "base:bg1_planet", parallax = 0.12, x = 1950, y = 520 },
    { sprite = "base:bg6_moon", parallax = 0.16, x = 620, y = 120 },
    { stars = 14, size = 6, parallax = 0.6, tint = "#cfe0ff" },
  },
})

define.entity("base:prop_idol", {
  sprite = "base:prop_idol", layer = -6, components = { ["base:footing"] = { height = 78 } },
})

-- What the characters in this stage's maps stand for.
return {
  tiles = {
    ["#"] = { row = 1, variants = 4 }, -- carved stone
    ["|"] = { row = 5, variants = 2 }, -- column
    ["*"] = { row = 7, variants = 2 }, -- glyph
  },
  marks = { C = "base:chalice", i = "base:prop_idol" },
}
