-- The run in the server's store, under its player's key.
--
-- A player can be in two matches at once. Each that opens the run writes a claim of its own beside it, and only
-- the match whose claim is there may take a turn, so a run never forks.

local save = { VERSION = 1 }

-- A claim is written only as a run is opened, so it has to last longer.
local RUN_DAYS = 90
local CLAIM_DAYS = 120

local function claim_key()
  return "claim:" .. state.key
end

local function run_key()
  return "run:" .. state.key
end

---Returns a player's run, or nil; and whether a newer version of the game wrote it.
---@param key string
---@return table?, boolean
function save.read(key)
  local run = store.get("run:" .. key)
  if run ~= nil and (type(run) ~= "table" or run.version ~= save.VERSION) then
    return nil, true
  end
  return run, false
end

-- Makes room in a full store, by giving up the runs that nobody has played for months.
local function expire()
  store.expire("run:", RUN_DAYS)
  store.expire("claim:", CLAIM_DAYS)
end

---Takes a player's run from whichever match has it.
---@param key string
function save.claim(key)
  state.key = key
  -- The old claim is not read: if an unranked match had left it, that would unrank this one.
  store.set(claim_key(), nil)
  -- All claims are one length, so that a full store still takes one in place of another.
  local claim = ("%09d"):format(math.random(0, 999999999))
  local stored = store.set(claim_key(), claim)
  state.claim = stored and claim or nil
end

---Tells whether the run is still this match's.
---@return boolean
function save.is_ours()
  return store.get(claim_key()) == state.claim
end

---Saves a run that is ours. If there is no room, the last save stays, and there may be room a moment later.
---@param run table
---@return nil|"full"|"delayed" trouble
function save.write(run)
  if not state.claim then -- there was no room even for that
    save.claim(state.key)
  end
  if state.claim then
    local kept, delayed = store.set(run_key(), run)
    if kept then
      return delayed
    end
  end
  expire()
  return "full"
end

---Removes a run that has ended, and its claim.
function save.erase()
  store.set(run_key(), nil)
  store.set(claim_key(), nil)
end

return save
