-- The silo: parts its lids, and sends torpedoes straight up. Shots glance off it while it is shut.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local SHUT, OPEN = 1, 4 -- its frames
local ROOM = 260 -- it holds its fire while a ship is overhead

local function swing_lids(self, from, to)
  for frame = from, to, to > from and 1 or -1 do
    self.frame = frame
    self:get("base:health").armoured = frame == SHUT
    wait(0.18)
  end
end

define.enemy("base:silo", {
  sprite = "base:silo", frame = SHUT, hitbox = { box = { 96, 96 } }, health = 6, score = 600, blast = "base:hull_burst",
  components = { ["base:footing"] = { height = 60 }, ["base:health"] = { armoured = true } },
  run = function(self)
    while true do
      wait(0.4)
      local ship = field.nearest_ship(self)
      if field.fair_shot(self) and (not ship or math.abs(self.x - ship.x) > ROOM) then
        swing_lids(self, SHUT, OPEN)
        for i = 1, difficulty.pick(2, 3, 3) do
          spawn("base:torpedo", { x = self.x, y = self.y - 40, angle = 270, data = { boost = 0.15 + 0.25 * i } })
          audio.play("base:missile", { x = self.x, pitch = 0.6 })
          wait(0.4)
        end
        wait(1.2)
        swing_lids(self, OPEN, SHUT)
        wait(0.6)
      end
    end
  end,
})
