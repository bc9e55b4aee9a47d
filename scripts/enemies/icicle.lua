-- The icicle: it stands on a floor or hangs from a ceiling until a ship comes near, then shoots across the passage.
-- Where it lands it splinters, except on easy.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local TRIGGER_DISTANCE = 420
local LAUNCH_SPEED = 300
local THRUST = 1300
local LENGTH = 66 -- from its centre to its tip

local function ship_is_near(self)
  local ship = field.nearest_ship(self)
  return ship and math.abs(self.x - ship.x) < TRIGGER_DISTANCE
end

local function splinter(self, down)
  if field.fair_shot(self) and difficulty.pick(false, true, true) then
    self:fire("base:orb", { angle = -90 * down, count = difficulty.pick(0, 4, 6), spread = 120, speed = 260 })
  end
  fx.play("base:shatter", self.position)
  self:destroy()
end

define.enemy("base:icicle", {
  sprite = "base:icicle", hitbox = { box = { 36, 114 } }, health = 4, score = 200, blast = "base:shatter",
  components = { ["base:footing"] = { height = LENGTH - 3 } },
  run = function(self)
    repeat
      wait(0.1)
    until ship_is_near(self)
    local down = self.flip_y and 1 or -1
    local _, far_side = world.raycast(self.x, self.y, self.x, self.y + world.height * down)
    audio.play("base:lock_on", { x = self.x })
    local length = far_side and math.abs(far_side - self.y) or world.height
    telegraph.line(self, 90 * down, length, difficulty.pick(1, 0.8, 0.6))

    local drift = self.parent and self.parent.vx or 0
    self:detach()
    self:move{ vx = drift, vy = LAUNCH_SPEED * down, ay = THRUST * down }
    audio.play("base:dash", { x = self.x })
    repeat
      wait(0.03)
    until world.raycast(self.x, self.y, self.x, self.y + LENGTH * down)
    splinter(self, down)
  end,
})
