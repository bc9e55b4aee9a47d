-- A card for each class, which the client opens while that is selected.

local units = require("lib.units")

local selection = {}

local X = 384
local WIDTH = 1110
local BOTTOM = 1068
local HEIGHT = 150

local function numbers(spec)
  local text = "Hull " .. spec.health
  local weapon = spec.weapon
  if weapon then
    local per_second = weapon.damage * (weapon.count or 1) / weapon.reload
    text = ("%s   Damage %d a second   Range %d"):format(text, per_second, weapon.range)
  end
  return text
end

local function keys(spec)
  if spec.tag == "building" then
    return spec.crews and "" or "{orrery:scrap} scrap" -- a station cannot be scrapped
  end
  return "{orrery:advance} advance   {orrery:stop} stop" .. (spec.unload and "   {orrery:unload} unload" or "")
end

---Gives every player a card for each class.
function selection.show()
  for _, spec in ipairs(units.list) do
    if spec.class > 0 then
      panel.show("card." .. spec.name, {
        title = spec.title .. "     " .. keys(spec), selection = spec.class,
        x = X, y = BOTTOM - HEIGHT, width = WIDTH, height = HEIGHT,
        rows = { { text = spec.about }, { text = numbers(spec), color = "#7294b0" } },
      })
    end
  end
end

return selection
