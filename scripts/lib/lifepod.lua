-- A player who has no ships left drifts by in a lifepod. A teammate who touches it brings them back, with one.

local banner = require("lib.banner")
local field = require("lib.field")
local pilots = require("lib.pilots")

local lifepod = {}

local SPEED = 170
local RESCUE_SCORE = 1000

define.pickup("base:lifepod", {
  sprite = "base:lifepod", score = RESCUE_SCORE, sound = "base:extra_life", label = "RESCUED",
  run = function(self)
    self:move{ vx = -SPEED, wave = { amplitude = 60, period = 3 } }
    local player = self.data.player
    while player and player.present and pilots.of(player).lives == 0 do
      wait(0.25)
    end
    self:destroy()
  end,
})

on("base:collected", function(_, pickup)
  local player = pickup.kind == "base:lifepod" and pickup.data.player
  if player and player.present then
    pilots.of(player).lives = math.max(1, pilots.of(player).lives)
  end
end)

---Sends a player's lifepod across the field, unless it is on its way.
---@param player Player
function lifepod.send(player)
  local pilot = pilots.of(player)
  if not (pilot.lifepod and pilot.lifepod.alive) then
    local y = field.MIDDLE + 50 * (player.id - 2.5) -- each seat has its own height
    pilot.lifepod = spawn("base:lifepod", { x = field.ENTRY, y = y, data = { player = player } })
    banner.hint("Touch the lifepod to bring a teammate back", 4)
  end
end

return lifepod
