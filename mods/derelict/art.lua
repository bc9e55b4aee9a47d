-- The sprites that belong to no one monster, item, class or deck.

local SCALE = 3

local SHEETS = {
  lamp = { frames = 4, fps = 5 },
  lift = { frames = 4, fps = 6 },
  lift_locked = { frames = 4, fps = 3 },
  pod = { frames = 4, fps = 6 },
  flame = { frames = 4, fps = 12 },
  reticle = { frames = 4, fps = 6 },
  echo = { frames = 6, fps = 8 },
  remains = { frames = 4, fps = 0 },
  wreck = {},
  tracer = {},
  spark = { frames = 4, fps = 14, loop = false },
  slash = { frames = 4, fps = 24, loop = false },
  blast = { frames = 6, fps = 16, loop = false },
  ring = { frames = 6, fps = 18, loop = false },
}

for name, sheet in pairs(SHEETS) do
  define.sprite("derelict:" .. name, {
    file = "sprites/" .. name .. ".png", scale = SCALE, frames = sheet.frames, fps = sheet.fps, loop = sheet.loop,
  })
end
