-- A new enemy, and a wave of them in stage one. Under --dev, each save changes the running game.

local SPEED = 240
local SECONDS_BETWEEN_SHOTS = 1.2

define.sprite("mymod:wasp", { file = "sprites/wasp.png", frames = 4, fps = 20, scale = 3 })

define.enemy("mymod:wasp", {
  sprite = "mymod:wasp", hitbox = { circle = 28 }, health = 3, score = 150,
  run = function(self)
    self:move{ vx = -SPEED, wave = { amplitude = 90, period = 2 } }
    while true do
      wait(SECONDS_BETWEEN_SHOTS)
      self:fire("base:orb", { count = 3, spread = 30, speed = 420, aim = "player" })
    end
  end,
})

define.wave("mymod:patrol", {
  run = function()
    for i = 1, 6 do
      spawn("mymod:wasp", { x = 2000, y = 120 + 110 * i })
      wait(0.8)
    end
  end,
})

patch.stage("base:stage1", function(stage)
  table.insert(stage.sections, 2, "mymod:patrol")
end)
