-- The polyp: rooted in a wall, it swells and lobs spores, which fall back toward that wall and can be shot.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local RESTING, SWOLLEN, SPITTING = { 1, 2 }, 3, 4 -- its frames
local BREATH = 0.5
local WIND_UP = 0.6
local MOUTH = 36
local GRAVITY = 330
local LOB_SPEED = 520
local SLOWEST, FASTEST, FAN = 120, 400, 85 -- of a spore's speed to the left

define.enemy("base:spore", {
  sprite = "base:spore", hitbox = { circle = 14 }, health = 1, score = 20, layer = 15, blast = "base:splat_small",
  on_terrain = function(self)
    fx.play("base:splash", self.position)
    self:destroy()
  end,
})

local function lob(self)
  local down = self.flip_y and -1 or 1
  local ship = field.nearest_ship(self)
  local flight = 2 * LOB_SPEED / GRAVITY
  local to_reach_ship = ship and (self.x - ship.x) / flight or 0
  local speed = math.max(SLOWEST, math.min(to_reach_ship, FASTEST))
  local count = difficulty.pick(4, 4, 6)
  audio.play("base:squelch", { x = self.x, pitch = 0.7 })
  for i = 1, count do
    local spore = spawn("base:spore", { x = self.x, y = self.y - MOUTH * down })
    spore:move{
      vx = -speed - FAN * (i - count / 2), vy = -(LOB_SPEED - i % 2 * 70) * down, ay = GRAVITY * down,
    }
  end
end

define.enemy("base:polyp", {
  sprite = "base:polyp", frame = 1, hitbox = { box = { 66, 96 } }, health = 8, score = 400, blast = "base:splat",
  components = { ["base:footing"] = { height = 48 } },
  run = function(self)
    local breaths = 1
    while true do
      for i = 1, 2 * breaths do
        self.frame = RESTING[i % 2 + 1]
        wait(BREATH)
      end
      if field.fair_shot(self) then
        self.frame = SWOLLEN
        wait(WIND_UP)
        if field.fair_shot(self) then
          self.frame = SPITTING
          lob(self)
          wait(0.2)
        end
        breaths = difficulty.pick(3, 2, 2)
      end
    end
  end,
})
