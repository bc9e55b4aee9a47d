-- The strider: paces the ground, and stops to fire a fan of needles.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local SPEED = 120 -- suits its stride
local HEIGHT = 45
local MUZZLE_X, MUZZLE_Y = 42, -33
local ELEVATION = 28
local STEP_SECONDS = 0.1
local STEPS = 16
local WIND_UP = 0.5

local function is_solid(ground, x, y)
  return (ground:tile(x, y) or ".") ~= "."
end

-- With no ground under it at all, it walks on regardless.
local function can_walk(self, direction)
  local ground = self.parent
  local ahead = self.x + 54 * direction
  local down = self.flip_y and -1 or 1
  if not ground then
    return true
  end
  local has_floor = is_solid(ground, ahead, self.y + down * (HEIGHT + 12))
  return has_floor and not is_solid(ground, ahead, self.y)
end

local function pace(self)
  self.frame = 0
  for step = 1, STEPS do
    local turns = not can_walk(self, self.flip_x and 1 or -1)
    if turns then
      self.flip_x = not self.flip_x
    end
    if turns or step == 1 then
      self:move{ vx = self.flip_x and SPEED or -SPEED }
    end
    wait(STEP_SECONDS)
  end
end

local function shoot(self)
  local ship = field.nearest_ship(self)
  self:move()
  self.frame = 1
  self.flip_x = ship ~= nil and ship.x > self.x
  telegraph.glow(self, WIND_UP)
  local side = self.flip_x and 1 or -1
  local up = self.flip_y and -1 or 1
  self:fire("base:needle", {
    x = MUZZLE_X * side, y = MUZZLE_Y * up, angle = (self.flip_x and 0 or 180) - ELEVATION * side * up,
    count = difficulty.pick(2, 3, 5), spread = 36, speed = difficulty.pick(380, 460, 540),
  })
  wait(0.3)
end

define.enemy("base:strider", {
  sprite = "base:strider", hitbox = { box = { 66, 84 } }, health = 6, score = 400, blast = "base:blast_medium",
  components = { ["base:footing"] = { height = HEIGHT } },
  run = function(self)
    wait() -- until the ground has attached it
    while true do
      pace(self)
      if field.fair_shot(self) then
        shoot(self)
      end
    end
  end,
})
