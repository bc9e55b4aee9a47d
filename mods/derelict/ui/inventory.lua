-- The pack. It opens beside the hero, so that what an item does can be seen.

local catalogue = require("lib.catalogue")

local inventory = {}

local ROW, FRAME, MOST_ROWS = 54, 81, 14 -- a panel's heights

local function describe(kind, who)
  if kind.slot == "melee" then
    return ("Damage %d to %d. %s"):format(kind.damage[1] + who.might, kind.damage[2] + who.might, kind.note)
  elseif kind.slot == "gun" then
    local low = kind.damage[1] + who.aim
    local high = kind.damage[2] + who.aim
    return ("Damage %d to %d. Range %d. Cells a shot: %d. %s"):format(low, high, kind.range, kind.cells, kind.note)
  elseif kind.slot == "armour" then
    return ("Takes up to %d off each blow. %s"):format(kind.armour, kind.note)
  end
  return kind.note
end

---@param player Player
---@param run table
function inventory.show(player, run)
  local who = run.hero
  local rows = {}
  for _, id in ipairs(catalogue.order) do
    local kind = catalogue.kinds[id]
    local count = who.pack[id]
    if count then
      local worn = kind.slot and who.worn[kind.slot] == id
      local detail = ""
      if worn then
        detail = "in use"
      elseif kind.use then
        detail = "x" .. count
      end
      rows[#rows + 1] = {
        text = kind.name:gsub("^%l", string.upper), detail = detail,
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
