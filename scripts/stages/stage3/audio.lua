-- Stage three's march.

define.music("base:stage3", { file = "music/stage3.ogg", volume = 0.7 })
