-- Defines every sprite. Comments give a frame's size, and points as (x, y) from its pivot, with y down.
-- Both are in art pixels, each of which is three pixels of the field.

require("art.ship")
require("art.shots")
require("art.enemies")
require("art.boss")
require("art.effects")
require("art.pickups")
require("art.scenery")
require("art.hud")
