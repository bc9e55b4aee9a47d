-- The decks, from the top. A monster or an item that is listed twice is twice as likely.
-- `dark` is the chance in a hundred that a room has no light; `stock` is always there, and `finds` are drawn from.

return {
  {
    name = "Docking Ring", lamp = "#c8d8ff", dark = 20, count = 9,
    arrival = "The airlock seals behind you. Find the keycard, and take the lift down.",
    monsters = { "mite", "mite", "husk", "husk", "hound" },
    stock = { "medkit", "cells", "prybar", "tracker" },
    finds = { "flare", "grenade", "cells", "vest", "pistol", "stim" },
  },
  {
    name = "Crew Quarters", lamp = "#ffc888", dark = 35, count = 11,
    arrival = "The tables are still laid. The crew never left.",
    monsters = { "mite", "husk", "husk", "hound", "hound", "sentry" },
    stock = { "medkit", "medkit", "cells", "vest", "scattergun" },
    finds = { "flare", "grenade", "cells", "schematic", "stim", "pulse" },
  },
  {
    name = "Hydroponics", lamp = "#a0ffb8", dark = 40, count = 13,
    arrival = "The air is warm and wet. Something has kept growing.",
    monsters = { "mite", "hound", "spitter", "spitter", "bloater", "bloater", "husk" },
    stock = { "medkit", "medkit", "cells", "arcblade", "floodlamp" },
    finds = { "tracker", "grenade", "cells", "phaser", "stim", "flare" },
  },
  {
    name = "Engineering", lamp = "#ffb080", dark = 50, count = 13,
    arrival = "The ship's guards are still on duty here.",
    monsters = { "sentry", "sentry", "warden", "warden", "shade", "hound", "bloater" },
    stock = { "medkit", "medkit", "cells", "hardsuit", "railgun" },
    finds = { "pulse", "pulse", "grenade", "cells", "schematic", "phaser" },
  },
  {
    name = "The Nest", lamp = "#f0a8d0", dark = 60, count = 13, boss = "matriarch", music = "derelict:nest",
    arrival = "One escape pod is left. What ate the captain has its key.",
    monsters = { "shade", "shade", "spitter", "spitter", "warden", "bloater", "hound", "mite" },
    stock = { "medkit", "medkit", "cells", "cells" }, finds = { "grenade", "stim", "tracker", "flare", "phaser" },
  },
}
