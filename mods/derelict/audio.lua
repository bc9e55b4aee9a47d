-- Each sound, with its volume.

local VOLUMES = {
  step = 0.18, door = 0.4, swing = 0.35, strike = 0.55, hurt = 0.65, gun = 0.55, rail = 0.6,
  spit = 0.45, boom = 0.8, splat = 0.5, take = 0.4, mend = 0.45, promote = 0.55, lift = 0.6,
  alert = 0.35, ping = 0.35, zap = 0.55, refuse = 0.3, flatline = 0.6,
}

for name, volume in pairs(VOLUMES) do
  define.sound("derelict:" .. name, { file = "sounds/" .. name .. ".wav", volume = volume })
end

define.music("derelict:adrift", { file = "music/adrift.ogg", volume = 0.7 })
define.music("derelict:nest", { file = "music/nest.ogg", volume = 0.7 })
