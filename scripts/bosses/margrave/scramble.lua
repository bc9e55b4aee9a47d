-- The citadel sights its tubes, and throws out torpedoes.
-- Until the hull sinks, each hangar that was spared adds a cutter.

local difficulty = require("lib.difficulty")
local telegraph = require("lib.telegraph")
local pursuit = require("stages.stage3.pursuit")
local warship = require("stages.stage3.warship")

local WIND_UP = 0.6
local TUBE_X, TUBE_Y = -200, 150

define.entity("base:margrave_tube", {})

local function launch(self, side, angle)
  local tube = self:attach(spawn("base:margrave_tube"), { x = TUBE_X, y = TUBE_Y * side })
  telegraph.line(tube, angle, 300, WIND_UP)
  spawn("base:torpedo", { at = tube.position, angle = angle, data = { boost = 0.7 } })
  audio.play("base:missile", { x = self.x, pitch = 0.6 })
  tube:destroy()
end

return function(self)
  audio.play("base:lock_on", { x = self.x })
  for i = 1, difficulty.pick(3, 5, 6) + difficulty.players() - 1 do
    local side = self.data.free and i % 2 == 0 and 1 or -1
    task(launch, self, side, 180 - side * 7 * i)
    wait(0.22)
  end
  wait(WIND_UP)
  pursuit.send(self.data.free and 0 or warship.spared("base:hangar"), 70, 180)
  wait(0.8)
end
