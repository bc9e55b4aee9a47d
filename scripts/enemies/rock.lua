-- Rocks. A boulder takes many shots or one good beam, and breaks into stones.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local BOULDER_SPEED = 210
local STONE_SPEED = 300
local RADIUS = 52 -- of a boulder
local SCATTER = 110 -- the arc in which stones fly apart

define.enemy("base:stone", {
  sprite = "base:rock_small", hitbox = { circle = 24 }, health = 1, score = 50,
  run = function(self)
    local vx, vy = field.step(self.data.heading or math.random(172, 188), STONE_SPEED + math.random(0, 120))
    self:move{ vx = vx, vy = vy }
  end,
})

define.enemy("base:boulder", {
  sprite = "base:rock_big", hitbox = { circle = RADIUS }, health = 10, score = 300, blast = "base:blast_medium",
  run = function(self)
    self:move{ vx = -BOULDER_SPEED, vy = self.data.vy or math.random(-20, 20) }
  end,
  on_killed = function(self)
    local count = difficulty.pick(2, 2, 4)
    for i = 1, count do
      local heading = 180 + SCATTER * ((i - 1) / (count - 1) - 0.5)
      local x, y = field.step(heading, RADIUS)
      spawn("base:stone", { x = self.x + x, y = self.y + y, data = { heading = heading } })
    end
  end,
})
