-- Points, for shooting down a whole formation.

define.pickup("base:gem", { sprite = "base:pickup_gem", score = 500, sound = "base:gem" })
