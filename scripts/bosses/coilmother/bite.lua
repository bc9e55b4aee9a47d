-- She draws back, shows her line, and strikes at where a ship was.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local serpent = require("bosses.coilmother.serpent")
local telegraph = require("lib.telegraph")

local COILED = vec(-330, 0)
local REACH = 950
local ARC = 26
local STRIKE_SECONDS = 0.5
local HOLD_SECONDS = 0.35
local SHOWER_WIDTH = 1300
local GRAVITY = 140

-- The shock shakes spores from the roof. They start slowly, from out of sight.
local function loosen_spores()
  local count = difficulty.pick(7, 8, 11)
  for i = 1, count do
    local x = SHOWER_WIDTH * (i - math.random()) / count
    local spore = spawn("base:spore", { x = x, y = -math.random(30, 150) })
    spore:move{ vy = 60, ay = GRAVITY }
  end
end

local function strike(self)
  local head = self.data.head
  local from = self.position + COILED
  local ship = field.random_ship()
  local angle = field.leftward_bearing(from, ship, ARC)
  local to_ship = ship and field.distance(from, ship) - serpent.SNOUT or REACH
  local distance = math.max(0, math.min(to_ship, REACH))
  serpent.pose(self, COILED, angle, 0.8)
  serpent.open_jaws(self)
  audio.play("base:lock_on", { x = head.x })
  telegraph.line(head, angle, distance + serpent.SNOUT + 60, difficulty.pick(1.1, 0.8, 0.6))

  audio.play("base:dash", { x = head.x, pitch = 0.7 })
  serpent.pose(self, COILED + vec(distance, 0):rotate(angle), angle, STRIKE_SECONDS, "in")
  serpent.shut_jaws(self)
  fx.play("base:chomp", self.data.snout.position)
  fx.shake(10, 0.25)
  loosen_spores()
  wait(HOLD_SECONDS)
end

return function(self)
  for _ = 1, difficulty.pick(1, 2, 2) do
    strike(self)
  end
end
