-- The mod `base`: Perilune's rules and its campaign. docs/base.md says what it offers to other mods.

require("art")
require("audio")
require("effects")
require("bullets")

-- The sorts of thing that any mod can define.
require("kinds.enemy")
require("kinds.boss")
require("kinds.weapon")
require("kinds.pickup")
require("kinds.ground")
require("kinds.wave")
require("kinds.stage")

-- Systems and event handlers. The systems run in this order.
require("rules.lives")
require("rules.firing")
require("rules.protection")
require("rules.kills")
require("rules.cleanup")
require("rules.hud")
require("rules.reload")

require("ship")
require("weapons.blaster")
require("weapons.missile")

require("pickups.power")
require("pickups.speed")
require("pickups.missile")
require("pickups.shield")
require("pickups.life")
require("pickups.gem")

require("enemies.drone")
require("enemies.courier")
require("enemies.rock")
require("enemies.drifter")
require("enemies.lancer")
require("enemies.turret")
require("enemies.strider")
require("enemies.bulwark")
require("bosses.harbourmaster")

require("stages.stage1")
require("campaign")
