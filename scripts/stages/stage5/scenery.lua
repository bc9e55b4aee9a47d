-- Stage five's backgrounds and props. The layers are tinted down, so that no fire in them outshines a bullet.

local GLOW = { sprite = "base:bg5_glow", parallax = 0.03, tile = true, tint = "#b0a890" }
local STACKS = { sprite = "base:bg5_stacks", parallax = 0.1, tile = true, tint = "#a09898" }
local FURNACES = { sprite = "base:bg5_furnaces", parallax = 0.3, tile = true, tint = "#a89898" }
local CRANES = { sprite = "base:bg5_cranes", parallax = 0.6, tile = true, tint = "#c0b0b0" }
local GEARS = { sprite = "base:bg5_gears", parallax = 0.45, tile = true, tint = "#a8a0a8" }
local ARCHES = { sprite = "base:bg5_arches", parallax = 0.5, tile = true, tint = "#988c90" }
local LAKE = { sprite = "base:bg5_lake", parallax = 0.42, y = 900, tile = true, tint = "#a07868" }
local CINDERS = { stars = 36, size = 3, parallax = 0.8, tint = "#a8501c" }

define.background("base:foundry", { layers = { GLOW, STACKS, FURNACES, CRANES, CINDERS } })
define.background("base:foundry_gears", { layers = { GLOW, STACKS, GEARS, CINDERS } })
define.background("base:foundry_arches", { layers = { GLOW, STACKS, ARCHES, CINDERS } })
define.background("base:foundry_lake", { layers = { GLOW, STACKS, LAKE, CRANES, CINDERS } })
define.background("base:foundry_hearth", { layers = { GLOW, STACKS, FURNACES, LAKE, CINDERS } })

define.entity("base:ingots", {
  sprite = "base:ingots", layer = -6, components = { ["base:footing"] = { height = 33 } },
})
