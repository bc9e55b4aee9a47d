-- The hangar: hangs from the keel, and rolls up its door to launch cutters until it is destroyed.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SHUT, OPEN = 1, 4 -- its frames
local DOOR = vec(-54, 9)
local ROOM = 640 -- a cutter needs this much between it and a ship

local function roll_door(self, from, to)
  audio.play("base:shutter", { x = self.x, volume = 0.6 })
  for frame = from, to, to > from and 1 or -1 do
    self.frame = frame
    wait(0.14)
  end
end

define.enemy("base:hangar", {
  sprite = "base:hangar", frame = SHUT, hitbox = { box = { 252, 138 } }, health = 34, score = 2500, layer = -1,
  blast = "base:hull_burst", drop = "base:gem",
  components = { ["base:footing"] = { height = -78 } },
  run = function(self)
    while true do
      wait(0.4)
      local ship = field.nearest_ship(self)
      if field.fair_shot(self) and (not ship or self.x - ship.x > ROOM) then
        roll_door(self, SHUT, OPEN)
        for i = 1, difficulty.pick(2, 3, 3) + math.floor(difficulty.players() / 2) do
          spawn("base:cutter", { at = self.position + DOOR, data = { drop = 60 + 50 * i } })
          audio.play("base:dash", { x = self.x, volume = 0.6 })
          wait(0.35)
        end
        roll_door(self, OPEN, SHUT)
        wait(1.4)
      end
    end
  end,
})
