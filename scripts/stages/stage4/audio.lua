-- Stage four's sounds and music.

define.sound("base:ice_break", { file = "sounds/ice_break.wav", volume = 0.4, vary = 0.14, voices = 3 })
define.sound("base:ice_grow", { file = "sounds/ice_grow.wav", volume = 0.35, vary = 0, voices = 2 })

define.music("base:stage4", { file = "music/stage4.ogg", volume = 0.7 })
