-- The kinds of monster. Each file of monsters/ adds one.

local bestiary = { kinds = {}, order = {} }

---@class MonsterKind
---@field name string
---@field note string What the help and the list of targets say of it.
---@field health integer
---@field damage integer[] The least and the most.
---@field worth integer In experience.
---@field verb string What it does to the hero.
---@field armour? integer
---@field pierce? boolean Its blows ignore armour.
---@field machine? boolean
---@field doors? boolean It can open them.
---@field pack? integer How many come together.
---@field act? fun(monster: table, sees: boolean) Its turn, once it hunts. By default it closes in and strikes.
---@field on_death? fun(monster: table)
---@field sprite? string
---@field portrait? string

---@param id string
---@param kind MonsterKind
function bestiary.add(id, kind)
  kind.sprite = define.sprite("derelict:" .. id, {
    file = "sprites/monsters/" .. id .. ".png", frames = 4, fps = 6, scale = 3,
  })
  kind.portrait = define.sprite("derelict:" .. id .. "_portrait", {
    file = "sprites/portraits/" .. id .. ".png", scale = 3,
  })
  define.entity("derelict:" .. id, { sprite = kind.sprite, team = "ship", layer = 20, blip = "#ec4034" })
  bestiary.kinds[id] = kind
  table.insert(bestiary.order, id)
end

return bestiary
