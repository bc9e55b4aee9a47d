-- The sprites, and the sky behind them. Whatever the game turns points right.

local sides = require("lib.sides")

local function sprite(name, frames, fps, extra)
  local def = extra or {}
  def.file = "sprites/" .. name .. ".png"
  def.frames = frames
  def.fps = fps
  def.scale = 3
  define.sprite("orrery:" .. name:gsub("/", "_"), def)
end

-- Each side has its own copy of these, such as orrery:blue_scout.
for _, colour in ipairs(sides.COLOURS) do
  local function painted(names, frames, fps)
    for _, name in ipairs(names) do
      sprite(colour.team .. "/" .. name, frames, fps)
    end
  end
  painted({ "scout", "fighter", "corvette", "cruiser", "carrier", "command", "hauler", "miner", "mender" }, 3, 12)
  painted({ "mine", "collector", "yard", "storage", "relay", "station" }, 8, 6)
  painted({ "light_turret", "twin_turret", "heavy_turret", "light_gun", "twin_gun", "heavy_gun" }, 2, 2)
  painted({ "bolt", "shell", "lance" }, 2, 15)
end

for _, name in ipairs{ "ocean", "desert", "ice", "lava", "giant", "moon" } do
  sprite("sky/" .. name, 32, 3)
end
for i = 1, 3 do
  sprite("sky/star" .. i, 8, 6)
  sprite("sky/asteroid" .. i, 24, 3 + i)
end
sprite("sky/meteor", 3, 12, { pivot = { 45, 11 } })
sprite("sky/black_hole", 8, 10)
sprite("sky/storm", 8, 8, { additive = true })
sprite("sky/nebula", 1, 0)

sprite("fx/blast", 8, 16, { loop = false })
sprite("fx/big_blast", 10, 14, { loop = false })
sprite("fx/ring", 6, 14, { loop = false, additive = true })
sprite("fx/spark", 4, 14, { loop = false })
sprite("fx/shard", 4, 10)
sprite("fx/cross", 4, 7, { loop = false })
sprite("fx/minerals", 1, 0)
sprite("fx/energy", 1, 0)

define.background("orrery:deep", {
  color = "#05050d",
  layers = {
    { sprite = "orrery:sky_nebula", parallax = 0.05, x = -192, y = -192 },
    { stars = 220, size = 2, parallax = 0.08, tint = "#7294b0" },
    { stars = 90, size = 3, parallax = 0.14, tint = "#a4c0d0" },
    { stars = 14, size = 6, parallax = 0.22, tint = "#d8e8e8" },
  },
})
