-- The pack. It opens beside the hero, so that what an item does can be seen.

local catalogue = require("lib.catalogue")

local inventory = {}

local ROW, FRAME, MOST_ROWS = 54, 81, 14 -- a panel's heights

local function describe(kind, who)
  if kind.slot == "melee" then
    return ("Damage %d to %d. %s"):format(kind.damage[1] + who.might, kind.damage[2] + who.might, kind.note)
  elseif kind.slot == "gun" then
    local low, high = kind.damage[1] + who.aim, kind.damage[2] + who.aim
    return ("Damage %d to %d. Range %d. Cells a shot: %d. %s"):format(low, high, kind.range, kind.cells, kind.note)
  elseif kind.slot == "armour" then
    return ("Takes up to %d off each blow. %s"):format(kind.armour, kind.note)
  end
  return kind.note
end

---@param player Player
---@param run table
function inventory.show(player, run)
  local who, rows = run.hero, {}
  for _, id in ipairs(catalogue.order) do
    local kind, count = catalogue.kinds[id], who.pack[id]
    if count then
      local worn = kind.slot and who.worn[kind.slot] == id
      rows[#rows + 1] = {
        text = kind.name:gsub("^%l", string.upper), detail = worn and "in use" or kind.use and "x" .. count or "",
        note = describe(kind, who), sprite = kind.sprite, frame = 1, color = worn and "#7cd8c0" or "#d8e8e8",
        order = "derelict:use", value = id,
      }
    end
  end
  panel.show("pack", {
    title = "Inventory", x = 432, y = 108, width = 468, height = FRAME + ROW * math.min(#rows, MOST_ROWS),
    action = "derelict:pack", modal = true, rows = rows, player = player,
  })
end

return inventory
