-- Rocks. A boulder takes many shots or one good beam, and breaks into stones.

local difficulty = require("lib.difficulty")

local BOULDER_SPEED = 210
local STONE_SPEED = 300
local RADIUS = 52 -- of a boulder
local SCATTER = 110 -- the arc in which stones fly apart

define.enemy("base:stone", {
  sprite = "base:rock_small", hitbox = { circle = 24 }, health = 1, score = 50,
  run = function(self)
    local heading = self.data.heading or math.random(172, 188)
    local speed = STONE_SPEED + math.random(0, 120)
    self:move{ velocity = vec(speed, 0):rotate(heading) }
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
      local at = self.position + vec(RADIUS, 0):rotate(heading)
      spawn("base:stone", { at = at, data = { heading = heading } })
    end
  end,
})
