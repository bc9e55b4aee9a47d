-- What comes from anywhere but the right, each after a warning. These return at once.

local field = require("lib.field")
local rear = require("lib.rear")

local ambush = {}

local WARNING_SECONDS = 1.5
local TREMORS = 5
local BURROW = 630 -- from the middle height to where a wyrm waits, out of sight

define.entity("base:ambush_sign", {
  sprite = "base:warning", blink = true, layer = 20,
  run = function(self)
    wait(WARNING_SECONDS)
    self:destroy()
  end,
})

---Sends a wyrm out of the floor, or with `mirror` out of the ceiling.
---@param x number
---@param course { path: string, mirror: boolean?, length: integer? }
function ambush.wyrm(x, course)
  local down = course.mirror and -1 or 1
  task(function()
    spawn("base:ambush_sign", { x = x, y = field.MIDDLE + 300 * down })
    audio.play("base:warning", { x = x })
    for _ = 1, TREMORS do
      fx.play("base:tremor", { x = x, y = field.MIDDLE + 400 * down, angle = -90 * down })
      wait(WARNING_SECONDS / TREMORS)
    end
    audio.play("base:serpent_roar", { x = x, pitch = 1.6, volume = 0.6 })
    spawn("base:wyrm", { x = x, y = field.MIDDLE + BURROW * down, data = course })
  end)
end

---Sends gnats from behind, at a height.
---@param y number
---@param count integer
function ambush.gnats(y, count)
  task(function()
    rear.warn(y)
    for i = 1, count do
      spawn("base:gnat", { x = rear.ENTRY, y = y, data = { heading = i % 2 * 30 - 15 } })
      wait(0.25)
    end
  end)
end

return ambush
