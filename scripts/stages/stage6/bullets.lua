-- Bullets for dense patterns: their hitboxes are small, and their sound is soft.

define.effect("base:tinkle", { sound = "base:tinkle" })

define.bullet("base:petal", { sprite = "base:petal", radius = 5, rotate = true, muzzle = "base:tinkle" })
define.bullet("base:petal_gold", { sprite = "base:petal_gold", radius = 5, rotate = true, muzzle = "base:tinkle" })
define.bullet("base:star", { sprite = "base:star", radius = 7, muzzle = "base:tinkle" })
define.bullet("base:pearl", { sprite = "base:pearl", radius = 9, muzzle = "base:tinkle" })
