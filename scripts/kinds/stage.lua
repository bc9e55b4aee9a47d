-- define.stage: waves and bosses in order. campaign.lua plays it.

define.kind("base:stage", {
  fields = {
    title = "string",
    caption = "string -- A small line above the title.",
    sections = { "wave|boss" },
    checkpoints = "wave[] -- The sections from which a continue goes on, besides the first and any boss.",
    next = "stage -- Without one, finishing this stage wins the game.",
    background = "background",
    scroll = "number",
    music = "music",
    results_music = "music -- For its tally, in place of base:results.",
  },
})
