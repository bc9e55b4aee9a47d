-- She draws back, shows her line, and strikes at where a ship was.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local serpent = require("bosses.coilmother.serpent")
local telegraph = require("lib.telegraph")

local COILED = { x = -330, y = 0 }
local REACH, ARC = 950, 26
local STRIKE_SECONDS, HOLD_SECONDS = 0.5, 0.35
local SHOWER_WIDTH, GRAVITY = 1300, 140

-- The shock shakes spores from the roof. They start slowly, from out of sight.
local function loosen_spores()
  local count = difficulty.pick(7, 8, 11)
  for i = 1, count do
    local x = SHOWER_WIDTH * (i - math.random()) / count
    spawn("base:spore", { x = x, y = -math.random(30, 150) }):move{ vy = 60, ay = GRAVITY }
  end
end

local function strike(self)
  local head = self.data.head
  local from, ship = { x = self.x + COILED.x, y = self.y + COILED.y }, field.random_ship()
  local angle = math.max(180 - ARC, math.min(field.bearing(from, ship), 180 + ARC))
  local distance = math.max(0, math.min(ship and field.distance(from, ship) - serpent.SNOUT or REACH, REACH))
  serpent.pose(self, COILED, angle, 0.8)
  serpent.open_jaws(self)
  audio.play("base:lock_on", { x = head.x })
  telegraph.line(head, angle, distance + serpent.SNOUT + 60, difficulty.pick(1.1, 0.8, 0.6))

  local x, y = field.step(angle, distance)
  audio.play("base:dash", { x = head.x, pitch = 0.7 })
  serpent.pose(self, { x = COILED.x + x, y = COILED.y + y }, angle, STRIKE_SECONDS, "in")
  serpent.shut_jaws(self)
  fx.play("base:chomp", { x = self.data.snout.x, y = self.data.snout.y })
  fx.shake(10, 0.25)
  loosen_spores()
  wait(HOLD_SECONDS)
end

return function(self)
  for _ = 1, difficulty.pick(1, 2, 2) do
    strike(self)
  end
end
