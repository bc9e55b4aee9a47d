-- The egg: hatches gnats when a ship comes near. Shot first, it lets out only one, and on easy none.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WAKING_RANGE = 520 -- from side to side, at any height
local WIND_UP = 0.8
local FAN = 70

local function hatch(self, count)
  local away = self.flip_y and 90 or 270
  for i = 1, count do
    local heading = away + FAN * ((i - 0.5) / count - 0.5)
    local at = self.position + vec(20, 0):rotate(heading)
    spawn("base:gnat", { at = at, data = { heading = heading } })
  end
end

local function ship_is_near(self)
  local ship = field.nearest_ship(self)
  return ship and math.abs(ship.x - self.x) < WAKING_RANGE and field.contains(self)
end

define.enemy("base:egg", {
  sprite = "base:egg", hitbox = { circle = 42 }, health = 5, score = 300, blast = "base:splat",
  components = { ["base:footing"] = { height = 45 } },
  run = function(self)
    repeat
      wait(0.2)
    until ship_is_near(self)
    telegraph.glow(self, WIND_UP)
    fx.play("base:splat", self.position)
    hatch(self, difficulty.pick(3, 4, 4) + math.floor(difficulty.players() / 3))
    self:destroy()
  end,
  on_killed = function(self)
    hatch(self, difficulty.pick(0, 1, 1))
  end,
})
