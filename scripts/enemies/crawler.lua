-- The crawler: walks left along a floor or a ceiling, over every rise and dip, and stops to sting.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local STRIDE, STRIDE_SECONDS = 48, 0.5 -- a cell of the map, so that it turns where the wall does
local HEIGHT = 42
local REACH = 130 -- how far above and below itself it looks for the wall
local STRIDES = 3 -- the fewest between stings
local WIND_UP = 0.5

-- The y of the wall a stride ahead. That is where two cells meet, and the slope there is drawn up to the higher one.
local function wall_ahead(self, down)
  local nearest
  for _, dx in ipairs{ -STRIDE / 2, -STRIDE * 3 / 2 } do
    local _, y = world.raycast(self.x + dx, self.y - REACH * down, self.x + dx, self.y + REACH * down)
    if y and (not nearest or y * down < nearest * down) then
      nearest = y
    end
  end
  return nearest
end

local function stride(self)
  local down = self.flip_y and -1 or 1
  local wall = wall_ahead(self, down)
  local climb = 0
  if wall then
    local rise = wall - HEIGHT * down - self.y
    climb = STRIDE * math.floor(rise / STRIDE + 0.5) -- in whole cells
  end
  if self.vx == 0 or climb ~= self.data.climb then -- only a change of course is worth sending
    self.data.climb = climb
    self.angle = -0.8 * math.deg(math.atan2(climb, STRIDE))
    self:move{ vx = -STRIDE / STRIDE_SECONDS, vy = climb / STRIDE_SECONDS }
  end
  wait(STRIDE_SECONDS)
end

local function sting(self)
  self:move()
  self.frame = 1
  telegraph.glow(self, WIND_UP)
  if field.fair_shot(self) then
    self:fire("base:needle", {
      y = self.flip_y and 30 or -30, aim = "player", speed = difficulty.pick(380, 460, 480),
      count = difficulty.pick(2, 3, 4), spread = difficulty.pick(8, 18, 40),
    })
  end
  self.frame = 0
end

define.enemy("base:crawler", {
  sprite = "base:crawler", hitbox = { circle = 38 }, health = 5, score = 300, blast = "base:splat",
  components = { ["base:footing"] = { height = HEIGHT } },
  run = function(self)
    wait() -- until the ground has set it the right way up
    while true do
      for _ = 1, STRIDES + math.random(0, 2) do
        stride(self)
      end
      if field.fair_shot(self) then
        sting(self)
      end
    end
  end,
})
