-- Stage six's sounds and music.

define.sound("base:tinkle", { file = "sounds/tinkle.wav", volume = 0.16, vary = 0.02, voices = 2 })
define.sound("base:toll", { file = "sounds/toll.wav", volume = 0.6, vary = 0, voices = 3 })

define.music("base:stage6", { file = "music/stage6.ogg", volume = 0.7 })
define.music("base:lamplighter", { file = "music/lamplighter.ogg", volume = 0.75 })
define.music("base:ending", { file = "music/ending.ogg", volume = 0.85 })
