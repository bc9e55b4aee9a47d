local grid = require("lib.grid")

local TRACER_SPEED = 2400
local LONGEST_SHOT = 8 -- cells

local function sparks(count, tint, speed)
  return {
    sprite = "derelict:spark", count = count, tint = tint,
    speed = { speed / 3, speed }, damping = 5, life = { 0.2, 0.45 },
  }
end

local function ring(tint, scale)
  return { sprite = "derelict:ring", tint = tint, scale = scale }
end

define.effect("derelict:slash", {
  sound = "derelict:swing", particles = { { sprite = "derelict:slash", speed = 90, spread = 0, rotate = true } },
})
define.effect("derelict:hit", { sound = "derelict:strike", particles = { sparks(7, "#ffd648", 420) } })
define.effect("derelict:hurt", { sound = "derelict:hurt", shake = 6, particles = { sparks(9, "#ec4034", 420) } })
define.effect("derelict:gore", {
  sound = "derelict:splat", particles = { sparks(18, "#50dc84", 520), ring("#50dc84", 1) },
})
define.effect("derelict:scrap", {
  sound = "derelict:boom", pitch = 1.6, particles = { { sprite = "derelict:blast" }, sparks(14, "#ffd648", 620) },
})
define.effect("derelict:blast", {
  sound = "derelict:boom", shake = 14,
  particles = {
    { sprite = "derelict:blast", count = 12, scatter = 90, delay = { 0, 0.2 } }, sparks(24, "#ff8840", 900),
  },
})
define.effect("derelict:mend", {
  sound = "derelict:mend", particles = { ring("#7cd8c0", 1), sparks(10, "#7cd8c0", 200) },
})
define.effect("derelict:promote", {
  sound = "derelict:promote", particles = { ring("#ffd648", 2), sparks(24, "#ffd648", 500) },
})
define.effect("derelict:pulse", {
  sound = "derelict:zap", particles = { ring("#a8ecfc", 5), sparks(30, "#a8ecfc", 1400) },
})
define.effect("derelict:phase", {
  sound = "derelict:zap", pitch = 1.5, particles = { ring("#9080c4", 1), sparks(12, "#9080c4", 300) },
})

-- A particle cannot be told where to stop, so there is a tracer for each distance.
for name, tint in pairs{ friendly = "#a8ecfc", hostile = "#ff30a0", acid = "#c4f8a8" } do
  for cells = 1, LONGEST_SHOT do
    local life = cells * grid.CELL / TRACER_SPEED
    define.effect("derelict:" .. name .. cells, {
      particles = {
        { sprite = "derelict:tracer", tint = tint, speed = TRACER_SPEED, life = life, spread = 0, rotate = true },
        sparks(3, tint, 200),
      },
    })
  end
end
