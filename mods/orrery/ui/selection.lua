-- A card for each class, which the client opens while that is selected.

local units = require("lib.units")

local selection = {}

local X, WIDTH, BOTTOM = 384, 1110, 1068
local HEIGHT = 150

local function numbers(spec)
  local text, weapon = "Hull " .. spec.health, spec.weapon
  if weapon then
    text = ("%s   Damage %d a second   Range %d"):format(text, weapon.damage * (weapon.count or 1) / weapon.reload, weapon.range)
  end
  return text
end

local function keys(spec)
  if spec.tag == "building" then
    return not spec.crews and "{orrery:scrap} scrap" or ""
  end
  return "{orrery:advance} advance   {orrery:stop} stop" .. (spec.unload and "   {orrery:unload} unload" or "")
end

function selection.show()
  for _, spec in ipairs(units.list) do
    if spec.class > 0 then
      panel.show("card." .. spec.name, {
        title = spec.title .. "     " .. keys(spec), selection = spec.class, x = X, y = BOTTOM - HEIGHT, width = WIDTH, height = HEIGHT,
        rows = { { text = spec.about }, { text = numbers(spec), color = "#7294b0" } },
      })
    end
  end
end

return selection
