-- Stage one's backgrounds, tiles and props.

local FAR_STARS = { stars = 160, size = 2, parallax = 0.05, tint = "#56628f" }
local MIDDLE_STARS = { stars = 70, size = 3, parallax = 0.12, tint = "#8fa3cf" }
local NEAR_STARS = { stars = 18, size = 6, parallax = 0.25, tint = "#cfe0ff" }
local NEBULA = { sprite = "base:bg1_nebula", parallax = 0.02, tile = true }
local SKY = "#07060f"

define.background("base:space", { color = SKY, layers = { NEBULA, FAR_STARS, MIDDLE_STARS, NEAR_STARS } })

-- The station starts out of sight, and fills the sky by the time that its hull is reached.
define.background("base:approach", {
  color = SKY,
  layers = {
    NEBULA, FAR_STARS, MIDDLE_STARS, NEAR_STARS,
    { sprite = "base:bg1_planet", parallax = 0.045, x = 1000, y = 100, tint = "#b8b8d0" },
    { sprite = "base:bg1_station", parallax = 0.1, x = 2150, y = 130, tint = "#a8b0c8" },
    { sprite = "base:bg1_moon", parallax = 0.3, y = 770, tile = true, tint = "#98a0c0" },
    { sprite = "base:bg1_wrecks", parallax = 0.5, tile = true },
  },
})

define.background("base:station", {
  color = SKY,
  layers = {
    NEBULA, FAR_STARS, MIDDLE_STARS, NEAR_STARS,
    { sprite = "base:bg1_hull", parallax = 0.45, tile = true },
    { sprite = "base:bg1_girders", parallax = 0.7, tile = true, tint = "#b0b8d0" },
  },
})

-- Props hurt nobody, and are drawn behind all that can.
local function prop(name, height)
  return define.entity("base:prop_" .. name, {
    sprite = "base:prop_" .. name, layer = -6,
    components = { ["base:footing"] = { height = height } },
  })
end

-- What the characters in this stage's maps stand for.
return {
  tiles = {
    ["#"] = { row = 1, variants = 4 }, -- plating
    ["="] = { row = 5, variants = 2 }, -- truss
    ["%"] = { row = 7, variants = 2 }, -- scorched
  },
  marks = {
    T = "base:turret",
    S = "base:strider",
    a = prop("antenna", 60),
    b = prop("beacon", 33),
    d = prop("dish", 45),
    k = prop("tank", 33),
  },
}
