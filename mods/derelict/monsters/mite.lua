local bestiary = require("lib.bestiary")

bestiary.add("mite", {
  name = "mite", note = "Weak, but it comes in threes. Fight in a doorway.",
  health = 3, damage = { 1, 2 }, worth = 1, verb = "nips", pack = 3,
})
