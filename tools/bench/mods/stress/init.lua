-- Scenes that each lean on one part of the engine. Each file defines the game of its name.
-- The mod must load in 1.0 too, which --against may name.

require("curves")
require("steps")
require("quiet")
require("cave")
require("churn")
require("barrage")
require("singles")
require("flock")
require("systems")
