-- She gapes at one height after another, and sprays fans of venom. Her throat is open all the while.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local nest = require("bosses.coilmother.nest")
local serpent = require("bosses.coilmother.serpent")
local telegraph = require("lib.telegraph")

local HEIGHTS = { -210, 150 }
local WIND_UP = 0.6
local PAUSE = 0.5
local FANS = 3
local ARC = 84

local function spray(throat, fan)
  local count = difficulty.pick(6, 8, 9) - fan % 2 -- so that each fan covers the gaps of the last
  local spread = ARC * (count - 1) / difficulty.pick(5, 7, 8)
  throat:fire("base:orb_big", { angle = 180, count = count, spread = spread, speed = difficulty.pick(320, 390, 410) })
  if fan >= difficulty.pick(FANS, 2, 2) then
    for _ = 1, math.min(2, difficulty.players()) do
      throat:fire("base:needle", { aim = field.random_ship() or "player", count = 3, spread = 12, speed = 520 })
    end
  end
end

return function(self)
  nest.shut(self)
  for _, y in ipairs(HEIGHTS) do
    serpent.pose(self, vec(serpent.REST.x, y), 180, 0.8)
    serpent.open_jaws(self)
    telegraph.glow(self.data.throat, WIND_UP)
    for fan = 1, FANS do
      if field.fair_shot(self.data.throat) then
        spray(self.data.throat, fan)
      end
      wait(PAUSE)
    end
  end
  serpent.shut_jaws(self)
end
