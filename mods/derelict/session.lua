-- Coming, going and reloading. `state.phase` is one of:
--
--   opening    the run is being fetched        newer      the saved run is from a newer version of the game
--   muster     a class is being chosen         elsewhere  another match has taken the run
--   run        `state.run` is being played

local journal = require("lib.journal")
local save = require("lib.save")
local sight = require("lib.sight")
local stage = require("lib.stage")
local travel = require("lib.travel")
local ui = require("ui")

-- Another match may be in the middle of a turn as this one claims the run. Its save lands within this time,
-- also from another local game.
local HANDOVER = 0.4

local function show()
  if state.run then
    stage.build(state.run)
    stage.refresh(state.run)
  else
    stage.clear()
    audio.music("derelict:adrift", { fade = 1 })
  end
  ui.show(state.run)
end

local function open(player)
  state.run = nil
  state.unsaved = nil
  state.phase = "opening"
  local _, newer = save.read(player.key)
  if not newer then
    save.claim(player.key)
    show()
    wait(HANDOVER)
    state.run, newer = save.read(player.key)
  end
  if newer then
    state.phase = "newer"
  elseif state.run then
    state.phase = "run"
  else
    state.phase = "muster"
  end
  if state.run then
    journal.say("news", "You are back, at turn %d.", state.run.turn)
  end
  show()
end

on("player_joined", function(player, returning)
  player.team = sight.TEAM
  if returning and state.run and save.is_ours() then
    show()
  else
    state.opening = world.task(open, player)
  end
end)

on("player_left", function(_, may_return)
  travel.stop()
  state.opening:cancel()
  if not may_return then
    state.run = nil
    state.phase = "opening"
    stage.clear()
  end
end)

on("mod_started", function(reloaded)
  if reloaded and state.phase then
    travel.stop()
    show()
  end
end)
