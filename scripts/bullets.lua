-- What enemies fire. Each hitbox is smaller than its picture, so that a near miss is a miss.

define.bullet("base:orb", { sprite = "base:orb", radius = 7, muzzle = "base:enemy_muzzle" })
define.bullet("base:orb_big", { sprite = "base:orb_big", radius = 14, muzzle = "base:enemy_muzzle_big" })
define.bullet("base:needle", { sprite = "base:needle", radius = 5, rotate = true, muzzle = "base:enemy_muzzle" })
