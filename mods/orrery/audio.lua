-- The music and the sound effects.

local function sound(name, volume, voices)
  define.sound("orrery:" .. name, { file = "sounds/" .. name .. ".wav", volume = volume, voices = voices })
end

define.music("orrery:orrery", { file = "music/orrery.ogg", volume = 0.8 })

sound("bolt", 0.16, 4)
sound("shell", 0.3, 3)
sound("lance", 0.35, 2)
sound("wreck", 0.45, 4)
sound("ruin", 0.8, 2)
sound("aye", 0.35, 1)
sound("placed", 0.5, 1)
sound("built", 0.5, 1)
sound("launched", 0.35, 1)
sound("refused", 0.45, 1)
sound("alarm", 0.5, 1)
sound("flare", 0.7, 1)
sound("triumph", 0.8, 1)
sound("downfall", 0.8, 1)
