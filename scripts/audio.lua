-- The campaign's sounds and music. Each file is a WAV or Ogg Vorbis that you can replace.
--
-- volume  a factor. The effects' files all peak alike, so the mix is made here
-- vary    the pitch is off at random by up to this fraction, so that repeats do not drone
-- voices  how many may play at once; one more replaces the oldest

-- The player's weapons are heard all the time, so they sit below the music.
define.sound("base:shot", { file = "sounds/shot.wav", volume = 0.3, vary = 0.05, voices = 3 })
define.sound("base:missile", { file = "sounds/missile.wav", volume = 0.32, vary = 0.06, voices = 2 })
define.sound("base:charge", { file = "sounds/charge.wav", volume = 0.25, vary = 0, voices = 4 })
define.sound("base:charge_full", { file = "sounds/charge_full.wav", volume = 0.38, vary = 0, voices = 2 })
define.sound("base:beam", { file = "sounds/beam.wav", volume = 0.5, vary = 0.04, voices = 3 })
define.sound("base:beam_big", { file = "sounds/beam_big.wav", volume = 0.75, vary = 0.03, voices = 2 })
define.sound("base:hit", { file = "sounds/hit.wav", volume = 0.4, vary = 0.1, voices = 3 })
define.sound("base:deflect", { file = "sounds/deflect.wav", volume = 0.3, vary = 0.08, voices = 2 })
define.sound("base:ray", { file = "sounds/ray.wav", volume = 0.26, vary = 0.03, voices = 2 })
define.sound("base:dock", { file = "sounds/dock.wav", volume = 0.6, vary = 0.02, voices = 2 })
define.sound("base:launch", { file = "sounds/launch.wav", volume = 0.55, vary = 0.04, voices = 2 })
define.sound("base:recall", { file = "sounds/recall.wav", volume = 0.35, vary = 0, voices = 2 })

-- Enemies. A telegraph keeps its pitch, so that players learn it.
define.sound("base:enemy_shot", { file = "sounds/enemy_shot.wav", volume = 0.35, vary = 0.08, voices = 3 })
define.sound("base:enemy_shot_big", { file = "sounds/enemy_shot_big.wav", volume = 0.48, vary = 0.05, voices = 2 })
define.sound("base:lock_on", { file = "sounds/lock_on.wav", volume = 0.38, vary = 0, voices = 2 })
define.sound("base:dash", { file = "sounds/dash.wav", volume = 0.5, vary = 0.08, voices = 2 })
define.sound("base:laser_charge", { file = "sounds/laser_charge.wav", volume = 0.8, vary = 0, voices = 2 })
define.sound("base:laser", { file = "sounds/laser.wav", volume = 0.6, vary = 0.02, voices = 2 })
define.sound("base:shutter", { file = "sounds/shutter.wav", volume = 0.75, vary = 0.03, voices = 2 })
define.sound("base:clang", { file = "sounds/clang.wav", volume = 0.65, vary = 0.05, voices = 2 })

-- Destruction.
define.sound("base:blast_small", { file = "sounds/blast_small.wav", volume = 0.45, vary = 0.12, voices = 4 })
define.sound("base:blast_medium", { file = "sounds/blast_medium.wav", volume = 0.6, vary = 0.1, voices = 3 })
define.sound("base:blast_big", { file = "sounds/blast_big.wav", volume = 0.8, vary = 0.07, voices = 3 })
define.sound("base:blast_boss", { file = "sounds/blast_boss.wav", volume = 1, vary = 0, voices = 1 })
define.sound("base:ship_lost", { file = "sounds/ship_lost.wav", volume = 0.95, vary = 0.02, voices = 2 })
define.sound("base:shield_break", { file = "sounds/shield_break.wav", volume = 0.75, vary = 0.04, voices = 2 })

-- Rewards and announcements.
define.sound("base:respawn", { file = "sounds/respawn.wav", volume = 0.6, vary = 0, voices = 2 })
define.sound("base:pickup", { file = "sounds/pickup.wav", volume = 0.6, vary = 0, voices = 2 })
define.sound("base:gem", { file = "sounds/gem.wav", volume = 0.25, vary = 0.02, voices = 3 })
define.sound("base:graze", { file = "sounds/graze.wav", volume = 0.22, vary = 0.12, voices = 2 })
define.sound("base:extra_life", { file = "sounds/extra_life.wav", volume = 0.7, vary = 0, voices = 1 })
define.sound("base:siren", { file = "sounds/siren.wav", volume = 0.7, vary = 0, voices = 1 })
define.sound("base:warning", { file = "sounds/warning.wav", volume = 0.55, vary = 0, voices = 1 })
define.sound("base:tally", { file = "sounds/tally.wav", volume = 0.3, vary = 0.01, voices = 2 })
define.sound("base:stage_start", { file = "sounds/stage_start.wav", volume = 0.95, vary = 0, voices = 1 })

-- The pieces are equally loud. Those heard under fire leave room for it.
define.music("base:stage1", { file = "music/stage1.ogg", volume = 0.7 })
define.music("base:boss", { file = "music/boss.ogg", volume = 0.75 })
define.music("base:results", { file = "music/results.ogg", volume = 0.8 })
define.music("base:defeat", { file = "music/defeat.ogg", volume = 0.7, loop = false })
