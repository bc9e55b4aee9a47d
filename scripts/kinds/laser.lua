-- define.laser: what a docked Moonlet fires along with its ship. Each gets a crystal, the pickup "MOD:crystal_NAME".

local moonlet = require("lib.moonlet")

define.kind("base:laser", {
  fields = {
    fire = "fun(moonlet: Entity, level: integer, facing: integer)!"
      .. " -- A task. `facing` is 1 in front of the ship, and -1 behind.",
    cooldown = "number -- Seconds between calls of `fire`.",
    crystal = "sprite -- Of its pickup.",
    label = "string -- Floats up when that is collected.",
  },
  build = function(id, def)
    define.pickup((id:gsub(":", ":crystal_")), {
      sprite = def.crystal, label = def.label,
      collect = function(ship)
        moonlet.empower(ship, id)
      end,
    })
  end,
})
