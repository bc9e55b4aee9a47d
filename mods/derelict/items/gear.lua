-- What is worn or wielded.

local catalogue = require("lib.catalogue")

catalogue.add("knife", { name = "knife", slot = "melee", grade = 1, damage = { 1, 4 }, note = "Better than fists." })
catalogue.add("prybar", {
  name = "pry bar", slot = "melee", grade = 2, damage = { 3, 6 }, note = "It opens most things.",
})
catalogue.add("arcblade", {
  name = "arc blade", slot = "melee", grade = 3, damage = { 5, 9 }, note = "It was made to cut hull plate.",
})

catalogue.add("pistol", {
  name = "pistol", slot = "gun", grade = 1, damage = { 3, 6 }, range = 6, cells = 1, sound = "derelict:gun",
  note = "Gunfire is heard through walls.",
})
catalogue.add("scattergun", {
  name = "scattergun", slot = "gun", grade = 2, damage = { 7, 13 }, range = 3, cells = 2, sound = "derelict:gun",
  note = "Heavy, and short of reach.",
})
catalogue.add("railgun", {
  name = "rail gun", slot = "gun", grade = 3, damage = { 10, 15 },
  range = 7, cells = 2, pierce = true, sound = "derelict:rail",
  note = "It ignores armour.",
})

catalogue.add("vest", {
  name = "flak vest", slot = "armour", grade = 1, armour = 2, note = "Someone has worn it before.",
})
catalogue.add("hardsuit", {
  name = "hardsuit", slot = "armour", grade = 2, armour = 4, note = "For work inside the reactor.",
})
