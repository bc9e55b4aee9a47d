-- The salamander: makes the molten metal boil, leaps out of it in an arc, and spits at the top.
-- spawn(id, { x = 1400, data = { heading = -1, height = 600 } }) has it leap to the left, so high.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SURFACE, DEPTH = 912, 1120 -- the y of the metal, and that at which it lurks
local SPLASHES = 3
local SPLASH_SECONDS = 0.3
local SPEED = 400
local GRAVITY = 900

define.entity("base:salamander_sign", { sprite = "base:warning", layer = 20 })

local function splash(self)
  fx.play("base:melt_splash", { x = self.x, y = SURFACE - 60, angle = 270 })
end

define.enemy("base:salamander", {
  sprite = "base:salamander", hitbox = { circle = 32 }, health = 3, score = 300, layer = -6,
  run = function(self)
    local heading = self.data.heading or -1
    self.y, self.flip_y = DEPTH, heading < 0 -- turned to face left, it would be on its back
    local sign = self:attach(spawn("base:salamander_sign"), { y = SURFACE + 48 - DEPTH })
    audio.play("base:steam", { x = self.x })
    for _ = 1, SPLASHES do
      splash(self)
      wait(SPLASH_SECONDS)
    end
    sign:destroy()

    local climb = math.sqrt(2 * (DEPTH - SURFACE + (self.data.height or 500)) / GRAVITY)
    self:move{ vx = SPEED * heading, vy = -GRAVITY * climb, ay = GRAVITY, face = true }
    wait(climb)
    if difficulty.pick(false, true, true) and field.fair_shot(self) then
      self:fire("base:slag", {
        aim = "player", count = difficulty.pick(1, 5, 7), spread = difficulty.pick(0, 50, 66), speed = 420,
      })
    end
    wait(0.8 * climb)
    splash(self)
  end,
})
