-- The mining fleet. buildings/mine.lua counts those that circle it.

local posts = require("lib.posts")
local ship = require("lib.ship")
local steer = require("lib.steer")

local ORBIT = 85

ship.define("miner", {
  title = "Miner", about = "Three can circle a mining station. Each adds 35% to its yield.",
  minerals = 35, energy = 25, seconds = 4,
  class = 101, health = 45, radius = 16, speed = 170, sight = 360, small = true, serves = "orrery:mine",
  idle = function(self, spec)
    local mine = posts.of(self, spec.serves)
    if mine then
      steer.circle(self, mine, ORBIT)
    end
  end,
})
