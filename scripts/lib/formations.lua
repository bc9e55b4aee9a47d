-- Groups of enemies, for waves. Each function returns at once, and the group enters from the right in its own time.
-- A group that is shot down to the last leaves a gem.

local field = require("lib.field")

local formations = {}

define.component("base:squad", { tally = {} }) -- its members share the table

local function spawn_member(id, x, y, tally)
  local enemy = spawn(id, { x = x, y = y })
  if enemy.alive then
    enemy:add("base:squad").tally = tally
  end
  return enemy
end

---Sends enemies nose to tail at one height. With a path, they follow that instead of their own course.
---@param id string
---@param options { y: number, count: integer?, gap: number?, path: string?, mirror: boolean? } `gap` is in seconds.
function formations.file(id, options)
  local count = options.count or 5
  local tally = { left = count }
  task(function()
    for _ = 1, count do
      local enemy = spawn_member(id, field.ENTRY, options.y, tally)
      if options.path and enemy.alive then
        enemy:follow(options.path, { mirror = options.mirror })
      end
      wait(options.gap or 0.25)
    end
  end)
end

---Sends enemies in a V, point first.
---@param id string
---@param options { y: number, ranks: integer?, spacing: number? } Each rank behind the leader has two.
function formations.wedge(id, options)
  local ranks = options.ranks or 2
  local spacing = options.spacing or 84
  local tally = { left = 1 + 2 * ranks }
  for place = -ranks, ranks do
    spawn_member(id, field.ENTRY + spacing * math.abs(place), options.y + spacing * place, tally)
  end
end

---Sends single enemies at random heights and uneven times. These are no group, and leave no gem.
---@param id string
---@param options { count: integer, seconds: number, top: number?, bottom: number? }
function formations.scatter(id, options)
  task(function()
    for _ = 1, options.count do
      spawn(id, { x = field.ENTRY, y = math.random(options.top or 130, options.bottom or 900) })
      wait(options.seconds / options.count * (0.6 + 0.8 * math.random()))
    end
  end)
end

on("base:killed", function(target)
  local squad = target:get("base:squad")
  if squad then
    squad.tally.left = squad.tally.left - 1
    if squad.tally.left == 0 then
      spawn("base:gem", target.position)
    end
  end
end)

return formations
