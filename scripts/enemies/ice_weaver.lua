-- The weaver: unarmed, but it leaves a trail of ice on whichever sheet is under it.
-- It snakes to the left; or with `data.heading` of 1 or -1, it goes straight down or up, and hangs a wall.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local ice = require("stages.stage4.ice")

local SNAKE_SPEED = 400
local SWING = 110
local PERIOD = 2.6
local CLIMB_SPEED = 420
local TRAIL_DELAY = 0.14 -- the trail is where it was so many seconds ago
local LAY_SECONDS = 0.07
local LAST_X = 560 -- it lays nothing further left, where ships have no room to get away

local function set_course(self)
  local heading = self.data.heading
  if heading then
    local sheet = ice.sheet_at(self.x, field.MIDDLE)
    self:move{ vx = sheet and sheet.vx or 0, vy = CLIMB_SPEED * heading }
    self.angle = 90 * heading
  else
    local phase = self.y > field.MIDDLE and 180 or 0
    self:move{ vx = -SNAKE_SPEED, wave = { amplitude = SWING, period = PERIOD, phase = phase }, face = true }
  end
end

define.enemy("base:ice_weaver", {
  sprite = "base:ice_weaver", hitbox = { circle = 38 }, health = 5, score = 400, blast = "base:shatter", layer = 1,
  run = function(self)
    set_course(self)
    audio.play("base:ice_grow", { x = self.x })
    -- A wall has a door in it, except on hard.
    local door = math.random(250, 780)
    local door_size = self.data.heading and difficulty.pick(280, 170, 0) or 0
    while self.x > LAST_X do
      local sheet = ice.sheet_at(self.x, field.MIDDLE)
      if sheet then
        local trail = self.position - (self.velocity - vec(sheet.vx, 0)) * TRAIL_DELAY
        if math.abs(trail.y - door) >= door_size / 2 then
          ice.grow(sheet, trail.x, trail.y)
        end
      end
      wait(LAY_SECONDS)
    end
  end,
})
