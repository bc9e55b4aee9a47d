-- The campaign's save. It names its place by ids, so that it still leads somewhere when stages have changed.
-- `state.save` is the last that was made, and `state.unclaimed` the records of those who have yet to come back.

local gear = require("lib.gear")
local pilots = require("lib.pilots")

local saves = {}

local MOST_RECORDS = 8
local TALLIES = { "score", "lives", "kills", "deaths", "stage_deaths", "grazes", "best_chain" }

---@class Save
---@field stage string
---@field section? string
---@field caption string
---@field score integer
---@field continues integer
---@field pilots table[] The tallies of each, with their `key`, `gear` and the `lessons` that they have had.

local function write()
  world.save(state.save, state.save.caption)
end

-- Whoever is away keeps what they last had.
local function keep_absent(records)
  local is_here = {}
  for _, record in ipairs(records) do
    is_here[record.key] = true
  end
  for _, record in ipairs(state.save and state.save.pilots or state.unclaimed or {}) do
    if not is_here[record.key] and #records < MOST_RECORDS then
      records[#records + 1] = record
    end
  end
end

---Saves at a checkpoint. It first emits `base:saving`, on which other mods can set their parts.
---@param stage string
---@param section? string
---@param caption string
function saves.checkpoint(stage, section, caption)
  local save = { stage = stage, section = section, caption = caption:sub(1, 80), pilots = {} }
  save.score, save.continues = world.score, state.game.continues
  for i, player in ipairs(world.players()) do
    local pilot = pilots.of(player)
    save.pilots[i] = { key = player.key, gear = gear.of(player), lessons = pilot.lessons }
    for _, tally in ipairs(TALLIES) do
      save.pilots[i][tally] = pilot[tally]
    end
  end
  keep_absent(save.pilots)
  state.save = save
  emit("base:saving")
  write()
end

---Makes the last save pay for a ship that has been lost since, so that leaving and continuing undoes no mistake.
---@param player Player
function saves.note_loss(player)
  for _, saved in ipairs(state.save and state.save.pilots or {}) do
    if saved.key == player.key then
      local pilot = pilots.of(player)
      saved.lives, saved.deaths = math.min(saved.lives, pilot.lives), pilot.deaths
      saved.stage_deaths = saved.stage_deaths + 1
      saved.gear = { laser = saved.gear.laser, moonlet = 1 }
      write()
    end
  end
end

-- Each player gets their own record, and a newcomer that of someone who has not come.
local function share_out(records)
  local by_seat, free = {}, {}
  for _, record in ipairs(records) do
    local owner
    for _, player in ipairs(world.players()) do
      owner = player.key == record.key and not by_seat[player.id] and player or owner
    end
    if owner then
      by_seat[owner.id] = record
    else
      free[#free + 1] = record
    end
  end
  for _, player in ipairs(world.players()) do
    by_seat[player.id] = by_seat[player.id] or table.remove(free, 1)
  end
  return by_seat, free
end

local function restore_pilot(player, record)
  local pilot = pilots.of(player)
  for _, tally in ipairs(TALLIES) do
    pilot[tally] = record[tally] or pilot[tally]
  end
  pilot.lessons = record.key == player.key and record.lessons or nil
  if pilot.lives > 0 then
    gear.give(player.entity, record.gear)
  else
    player.entity:destroy()
    pilot.launch_at = world.time -- that ship was not lost
  end
end

---Puts the scores, the ships and their gear back, in a game that has just begun. With no ship left,
---it uses a continue, or after the last of those, starts the count of them afresh.
---@param save Save
function saves.restore(save)
  local records, unclaimed = share_out(save.pilots)
  local has_ship = false
  for _, player in ipairs(world.players()) do
    has_ship = has_ship or not records[player.id] or records[player.id].lives > 0
  end
  if not has_ship then
    state.game.continues = save.continues > 0 and save.continues - 1 or state.game.continues
    return
  end
  world.score, state.game.continues = save.score, save.continues
  state.unclaimed = unclaimed
  for _, player in ipairs(world.players()) do
    if records[player.id] then
      restore_pilot(player, records[player.id])
    end
  end
end

---Gives a player who joins a continued run their own record, or else that of someone who has not come.
---@param player Player They have just been given a ship.
function saves.claim(player)
  local unclaimed, place = state.unclaimed or {}, 1
  for i, record in ipairs(unclaimed) do
    place = record.key == player.key and i or place
  end
  local record = table.remove(unclaimed, place)
  if record then
    restore_pilot(player, record)
    record.key = player.key -- the last save has this same table
  end
end

return saves
