-- The run in the server's store, under its player's key.
--
-- A player can be in two matches at once. Each that opens the run writes a claim of its own beside it, and only
-- the match whose claim is there may take a turn, so a run never forks.

local save = { VERSION = 1 }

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

---Takes a player's run from whichever match has it.
---@param key string
function save.claim(key)
  state.key = key
  -- All claims are one length, so that a full store still takes one in place of another.
  local claim = ("%09d"):format(((tonumber(store.get(claim_key())) or 0) + math.random(1, 1000000)) % 1000000000)
  state.claim = store.set(claim_key(), claim) and claim or nil
end

---Tells whether the run is still this match's.
---@return boolean
function save.is_ours()
  return store.get(claim_key()) == state.claim
end

---Saves the run. If there is no room, the last save goes too: going back to it would undo turns.
---@param run table
---@return boolean
function save.write(run)
  if state.claim and store.set(run_key(), run) then
    return true
  end
  store.set(run_key(), nil)
  return false
end

function save.erase()
  store.set(run_key(), nil)
  store.set(claim_key(), nil)
end

return save
