-- The seraph scatters stars, and stops them all at once. Then jewel by jewel, it turns them on the ships.

local body = require("bosses.lamplighter.body")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local WAVES = 3
local WAVE_SECONDS = 0.4
local STILL_SECONDS = 0.7
local WARNING = 0.55

local function scatter(jewels)
  local volleys = {}
  for wave = 1, WAVES do
    for i, jewel in ipairs(jewels) do
      volleys[i] = volleys[i] or {}
      volleys[i][wave] = jewel:fire("base:star", {
        count = difficulty.pick(5, 6, 8), spread = 130, angle = 180 + 9 * (wave - 2), speed = 300 + 30 * i,
      })
    end
    wait(WAVE_SECONDS)
  end
  return volleys
end

local function change(volleys, step)
  for _, volley in ipairs(volleys) do
    volley:change(step)
  end
end

return function(self)
  body.warn(self.data.jewels)
  local by_jewel = scatter(self.data.jewels)
  audio.play("base:tinkle", { pitch = 0.5 })
  for _, volleys in ipairs(by_jewel) do
    change(volleys, { speed = 0, over = 0.35 })
  end
  wait(STILL_SECONDS)
  local speed = difficulty.pick(380, 440, 500)
  for _, volleys in ipairs(by_jewel) do
    audio.play("base:lock_on", { x = self.x })
    change(volleys, { bullet = "base:pearl" })
    wait(WARNING)
    change(volleys, { aim = field.random_ship(), speed = speed, over = 0.5, bullet = "base:needle" })
  end
  wait(1)
end
