-- The kinds of item. The files of items/ add them.

local catalogue = { kinds = {}, order = {} }

---@class ItemKind
---@field name string
---@field note string
---@field slot? "melee"|"gun"|"armour" Where it is worn.
---@field grade? integer One of a higher grade is put on as it is found.
---@field damage? integer[]
---@field range? integer
---@field cells? integer The power cells that a shot uses.
---@field sound? string
---@field pierce? boolean It ignores armour.
---@field armour? integer
---@field use? fun(run: table): boolean Tells whether it was used up, which takes a turn.
---@field take? fun(run: table) Instead of going into the pack.
---@field blip? string
---@field sprite? string

---@param id string
---@param kind ItemKind
function catalogue.add(id, kind)
  kind.sprite = define.sprite("derelict:" .. id, {
    file = "sprites/items/" .. id .. ".png", frames = 8, fps = 8, scale = 3,
  })
  define.entity("derelict:" .. id, {
    sprite = kind.sprite, layer = 10, visible = "remembered", blip = kind.blip or "#50dc84",
  })
  catalogue.kinds[id] = kind
  table.insert(catalogue.order, id)
end

return catalogue
