-- The player's ship. It has no task: the rules act on its components.

local damage = require("lib.damage")
local graze = require("lib.graze")

local CRASH_DAMAGE = 1

define.entity("base:ship", {
  sprite = "base:ship", team = "player", layer = 10,
  hitbox = { box = { 42, 18 } }, -- the cockpit and spine: wings and tail may brush things
  components = {
    ["base:ship"] = {},
    ["base:health"] = { current = 1, max = 1 },
    ["base:weapon"] = { id = "base:blaster", level = 1 },
  },
  on_hit = damage.strike,
  graze = graze.RADIUS, on_graze = graze.score,
  on_terrain = function(self, terrain)
    damage.deal(self, { amount = CRASH_DAMAGE, source = terrain })
  end,
})
