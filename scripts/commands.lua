-- Commands, which are typed into the chat as /base:skip. By default one is for admins, and leaves the run unranked.

local game = require("lib.game")
local pilots = require("lib.pilots")
local sections = require("lib.sections")

define.command("base:skip", {
  help = "End the present wave or boss.",
  run = function()
    local id = state.section and state.section.id
    if id then
      sections.stop()
      emit("base:section_ended", id)
    end
  end,
})

define.command("base:lives", {
  help = "N: give every player so many ships.",
  run = function(_, count)
    if not game.is_on() then
      return
    end
    local lives = math.max(1, math.floor(tonumber(count) or 3))
    for _, player in ipairs(world.players()) do
      pilots.of(player).lives = lives
    end
  end,
})

-- Forfeits each phase before the numbered one.
local function skip_to_phase(boss, number)
  local status = boss:get("base:boss")
  while boss.alive and status.phase < number do
    status.deadline = 0
    wait()
  end
end

define.command("base:jump", {
  help = "ID [PHASE]: go to a stage, a wave, or a boss and its phase.",
  run = function(_, id, phase)
    if not (id and (lookup.stage(id) or sections.lookup(id))) then
      print("jump needs the id of a stage, a wave or a boss")
      return
    end
    world.clear_bullets()
    local stage = lookup.stage(id)
    if stage and not state.campaign then -- other games have no stages, only sections
      emit("base:jump", stage.sections[1])
    else
      emit("base:jump", id)
    end
    local boss = lookup.boss(id) and world.find{ kind = id }[1]
    if boss then
      local phases = lookup.boss(id).phases or {}
      boss:task(skip_to_phase, boss, math.min(tonumber(phase) or 0, #phases))
    end
  end,
})

define.command("base:god", {
  help = "Make the ships invulnerable, or mortal again.",
  run = function()
    state.god = not state.god or nil
    print(state.god and "nothing can hurt the ships" or "the ships are mortal")
  end,
})

on("base:damage", function(target, blow)
  if state.god and target:get("base:ship") then
    blow.amount = 0
  end
end)
