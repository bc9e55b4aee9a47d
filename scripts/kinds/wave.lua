-- define.wave: a stretch of a stage. lib/sections.lua plays it.

define.kind("base:wave", {
  fields = {
    run = "function", -- its timeline
    linger = "number", -- the most seconds that the stage then waits for its enemies to be gone
    background = "background", -- these three change as it starts, and stay so after it
    scroll = "number",
    music = "music",
  },
})
