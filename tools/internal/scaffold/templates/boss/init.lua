-- A boss with moving parts and two phases. Under --dev, each save changes the fight, and its health and phase stay.

local difficulty = require("base:lib.difficulty")
local telegraph = require("base:lib.telegraph")

local GUARDS = 4
local ORBIT = 190

define.enemy("mymod:guard", {
  sprite = "base:drone", health = 5, score = 200,
  run = function(self)
    while true do
      wait(2 + math.random())
      self:fire("base:needle", { speed = 480, aim = "player" })
    end
  end,
})

local function sweep(self)
  self:move{ wave = { amplitude = 220, period = 6 } }
  while true do
    telegraph.glow(self, 0.6)
    self:fire("base:orb", { count = difficulty.pick(3, 5, 7), spread = 50, speed = 400, aim = "player" })
    wait(0.8)
  end
end

local function spiral(self)
  self:move{ to = { y = 516, time = 1 } }
  telegraph.glow(self, 1)
  while true do
    self:fire("base:orb", { count = difficulty.pick(4, 6, 8), spread = 360, angle = world.time * 50, speed = 280 })
    wait(0.2)
  end
end

define.boss("mymod:sentinel", {
  title = "The Sentinel", sprite = "base:drifter", scale = 3, hitbox = { circle = 100 }, x = 2200,

  -- Parts are attached here, so that a reload builds them again.
  run = function(self)
    for i = 1, GUARDS do
      local guard = self:attach(spawn("mymod:guard"))
      guard:move{ orbit = { radius = ORBIT, period = 5, phase = 360 * i / GUARDS } }
    end
  end,

  enter = function(self)
    self:move{ to = { x = 1500, time = 3, ease = "out" } }
    wait(3)
  end,

  phases = {
    { health = 80, run = sweep },
    { health = 100, run = spiral },
  },
})

patch.stage("base:stage1", function(stage)
  table.insert(stage.sections, 4, "mymod:sentinel")
end)
