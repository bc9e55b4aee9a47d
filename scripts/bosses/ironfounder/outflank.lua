-- It hoists itself over the ships, comes down behind them, and blows from there while wingnuts come from the front.

local bellows = require("bosses.ironfounder.bellows")
local body = require("bosses.ironfounder.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local formations = require("lib.formations")

return function(self)
  body.gape(self, true)
  body.cross(self, body.REAR_X)
  formations.file("base:wingnut", {
    y = field.MIDDLE, count = difficulty.pick(2, 4, 6) + difficulty.players(), gap = 0.5,
  })
  bellows(self)
  wait(0.8)
  body.cross(self, body.FRONT_X)
end
