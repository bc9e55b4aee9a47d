-- Stage five's sounds and music.

define.sound("base:stamp", { file = "sounds/stamp.wav", volume = 0.55, vary = 0.04, voices = 3 })
define.sound("base:steam", { file = "sounds/steam.wav", volume = 0.28, vary = 0.08, voices = 2 })
define.sound("base:whistle", { file = "sounds/whistle.wav", volume = 0.55, vary = 0, voices = 1 })

define.music("base:stage5", { file = "music/stage5.ogg", volume = 0.7 })
