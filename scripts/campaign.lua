-- The game base:campaign. Where it has got to is `state.campaign`: the `stage`, and the `index` of the section.
-- A handler moves it on, so no task has to outlive a reload.

local banner = require("lib.banner")
local game = require("lib.game")
local results = require("lib.results")
local sections = require("lib.sections")

local SECONDS_BETWEEN_STAGES = 3

local function sections_of(stage_id)
  return (lookup.stage(stage_id) or {}).sections or {} -- a reload may have removed the stage
end

local start_stage

local function clear_stage()
  local next_stage = (lookup.stage(state.campaign.stage) or {}).next
  if not next_stage then
    game.finish("victory", "STAGE CLEAR")
    return
  end
  world.task(function()
    world.clear_bullets{ team = "enemy" }
    audio.music("base:results")
    results.show("STAGE CLEAR", { bonus = game.bonus })
    wait(SECONDS_BETWEEN_STAGES)
    if game.is_on() then
      results.hide()
      start_stage(next_stage, 1)
    end
  end)
end

local function start_section(index)
  state.campaign.index = index
  local id = sections_of(state.campaign.stage)[index]
  if id then
    sections.start(id)
  else
    clear_stage()
  end
end

function start_stage(id, index)
  local stage = lookup.stage(id)
  state.campaign = { stage = id }
  -- The scenery is as the sections before would have left it.
  sections.set_scenery(stage)
  for i = 1, index - 1 do
    sections.set_scenery(lookup.wave(stage.sections[i]) or {})
  end
  if index == 1 then
    banner.title(stage.title or id, stage.caption)
    audio.play("base:stage_start")
  end
  emit("base:stage_started", id)
  start_section(index)
end

-- A reload may have moved the section that has ended, or taken it out, so it is looked for nearest to where it was.
local function place_after(id)
  local was, list = state.campaign.index, sections_of(state.campaign.stage)
  for distance = 0, math.max(was, #list) do
    if list[was + distance] == id then
      return was + distance + 1
    elseif list[was - distance] == id then
      return was - distance + 1
    end
  end
  return was
end

on("base:section_ended", function(id)
  if not (state.campaign and game.is_on()) then
    return
  elseif world.options.loop and sections.lookup(id) then
    sections.start(id)
  elseif state.campaign.stage then
    start_section(place_after(id))
  else
    game.finish("victory")
  end
end)

-- Returns the stage that holds a section, and its place there. The preferred stage is looked at first.
local function locate(section, preferred)
  for _, stage in ipairs{ preferred, unpack(lookup.all("stage")) } do
    for index, id in ipairs(sections_of(stage)) do
      if id == section then
        return stage, index
      end
    end
  end
end

local function refuse(option, value, known)
  local message = ("option %s: there is no %q"):format(option, value:sub(1, 80))
  banner.hint(message)
  world.finish("defeat")
  error(("%s; there are %s"):format(message, table.concat(known, ", ")), 0)
end

local function begin(options)
  if not lookup.stage(options.stage) then
    refuse("stage", options.stage, lookup.all("stage"))
  elseif options.section ~= "" and not sections.lookup(options.section) then
    refuse("section", options.section, { table.concat(lookup.all("wave"), ", "), unpack(lookup.all("boss")) })
  end
  game.begin{ lives = options.lives }
  if options.section == "" then
    start_stage(options.stage, 1)
    return
  end
  local stage, index = locate(options.section, options.stage)
  if stage then
    start_stage(stage, index)
  else -- it is in no stage, and is played alone
    state.campaign = {}
    sections.set_scenery(lookup.stage(options.stage))
    sections.start(options.section)
  end
end

define.game("base:campaign", {
  title = "Perilune",
  players = { min = 1, max = 4 },
  options = { stage = "base:stage1", section = "", difficulty = "normal", lives = 3, loop = false },
  choices = { difficulty = { "easy", "normal", "hard" } },
  run = begin,
})
