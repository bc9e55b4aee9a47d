-- The torpedo: can be shot down. It hunts a ship for as long as a radar is in sight; blind, it takes aim only once.
-- spawn(id, { angle = 270, data = { boost = 0.6 } }) has it run straight for so many seconds first.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local terrain = require("lib.terrain")

local BOOST_SPEED = 380
local BLIND_SECONDS = 0.7
local GUIDED_SECONDS = 3.2

local function guided()
  for _, radar in ipairs(world.find{ kind = "base:radar" }) do
    if field.contains(radar) then
      return true
    end
  end
  return false
end

define.enemy("base:torpedo", {
  sprite = "base:torpedo", hitbox = { circle = 20 }, health = 2, score = 50, threat = 2, layer = -1,
  on_terrain = terrain.crash,
  run = function(self)
    local speed = difficulty.pick(400, 480, 500)
    local heading = self.data.boost and self.angle or 180
    self:move{ velocity = vec(BOOST_SPEED, 0):rotate(heading), face = true }
    wait(self.data.boost or 0.5)

    local ship = field.random_ship()
    local started = world.time
    if ship then
      self:move{ chase = { target = ship, speed = speed, turn = difficulty.pick(110, 135, 140) }, face = true }
      repeat
        wait(BLIND_SECONDS / 2)
        local chase_seconds = guided() and GUIDED_SECONDS or BLIND_SECONDS
      until world.time - started >= chase_seconds - 0.01
    end
    self:move{ velocity = vec(speed, 0):rotate(self.angle), face = true }
  end,
})
