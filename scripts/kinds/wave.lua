-- define.wave: a stretch of a stage. lib/sections.lua plays it.

define.kind("base:wave", {
  fields = {
    run = "fun() -- Its timeline.",
    linger = "number -- The most seconds that the stage then waits for its enemies to be gone.",
    background = "background -- This, `scroll` and `music` change as it starts, and stay so after it.",
    scroll = "number",
    music = "music",
  },
})
