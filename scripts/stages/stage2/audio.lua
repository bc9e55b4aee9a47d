-- Stage two's sounds and music.

define.sound("base:squelch", { file = "sounds/squelch.wav", volume = 0.5, vary = 0.15, voices = 4 })
define.sound("base:chomp", { file = "sounds/chomp.wav", volume = 0.6, vary = 0.06, voices = 2 })
define.sound("base:serpent_roar", { file = "sounds/serpent_roar.wav", volume = 0.75, vary = 0.04, voices = 2 })

define.music("base:stage2", { file = "music/stage2.ogg", volume = 0.7 })
