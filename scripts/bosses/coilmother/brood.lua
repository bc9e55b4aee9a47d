-- She rears out of the way, the ribs open, and gnats pour from the nest.

local difficulty = require("lib.difficulty")
local nest = require("bosses.coilmother.nest")
local serpent = require("bosses.coilmother.serpent")
local telegraph = require("lib.telegraph")

local REARED = vec(-420, -330)
local WIND_UP = 0.6
local SECONDS = 2.6

return function(self)
  local heart = self.data.heart
  serpent.pose(self, REARED, 200, 0.9)
  audio.play("base:serpent_roar", { x = self.x })
  nest.open(self)
  telegraph.glow(heart, WIND_UP)
  local count = difficulty.pick(6, 9, 10) + 2 * (difficulty.players() - 1)
  for i = 1, count do
    spawn("base:gnat", { x = heart.x - 90, y = heart.y, data = { heading = i % 2 == 0 and 125 or 235 } })
    wait(SECONDS / count)
  end
  wait(1)
end
