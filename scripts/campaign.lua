-- The game base:campaign. Where it has got to is `state.campaign`: the `stage`, the `index` of the section, and
-- that of the last `checkpoint`. A handler moves it on, so no task has to outlive a reload.

local banner = require("lib.banner")
local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local game = require("lib.game")
local moonlet = require("lib.moonlet")
local pilots = require("lib.pilots")
local results = require("lib.results")
local saves = require("lib.saves")
local sections = require("lib.sections")
local weapons = require("lib.weapons")

local SECONDS_BETWEEN_STAGES = 3
local SCENERY_FADE = 1.5
local FIRST_STAGE = "base:stage1"

local function sections_of(stage_id)
  local stage = lookup.stage(stage_id) or {} -- a reload may have removed the stage
  return stage.sections or {}
end

-- `state.cleared` lists the stages behind the players, each with when it ended and the ships that it cost.
local function record_stage()
  local lost = 0
  for _, player in ipairs(world.players()) do
    lost = lost + pilots.of(player).stage_deaths
  end
  state.cleared = state.cleared or {}
  table.insert(state.cleared, { stage = state.campaign.stage, time = world.time, lost = lost })
end

-- Nothing has been achieved at the very start, nor in a section that is played over and over.
local function save()
  local campaign = state.campaign
  local stage = lookup.stage(campaign.stage)
  local id = sections_of(campaign.stage)[campaign.checkpoint]
  local is_start = world.tick == 0 or campaign.stage == FIRST_STAGE and campaign.checkpoint == 1
  if is_start or world.options.loop then
    return
  end
  local boss = id and lookup.boss(id)
  local caption = stage.title or campaign.stage
  if stage.caption then
    caption = stage.caption:sub(1, 1) .. stage.caption:sub(2):lower() .. ", " .. (boss and boss.title or caption)
  end
  saves.checkpoint(campaign.stage, id, caption .. difficulty.pick(" (easy)", "", " (hard)"))
end

local start_stage

local function clear_stage()
  local stage = lookup.stage(state.campaign.stage) or {}
  state.campaign.checkpoint = state.campaign.index
  record_stage()
  world.task(function()
    world.clear_bullets{ team = "enemy" }
    for _, ship in ipairs(world.find{ with = "base:ship" }) do
      damage.protect(ship, 2 * SECONDS_BETWEEN_STAGES)
    end
    if not stage.next then
      state.save = nil
      world.remove_save()
      game.finish("victory", "MISSION COMPLETE", stage.results_music)
      return
    end
    audio.music(stage.results_music or "base:results")
    results.show("STAGE CLEAR", { bonus = game.bonus })
    wait(SECONDS_BETWEEN_STAGES)
    results.hide()
    if game.is_on() then
      start_stage(stage.next, 1)
      save()
    end
  end)
end

local function is_checkpoint(stage, id)
  for _, checkpoint in ipairs(stage.checkpoints or {}) do
    if checkpoint == id then
      return true
    end
  end
  return lookup.boss(id) ~= nil
end

local function start_section(index)
  state.campaign.index = index
  local stage = lookup.stage(state.campaign.stage)
  local id = sections_of(state.campaign.stage)[index]
  if not id then
    clear_stage()
    return
  end
  if is_checkpoint(stage, id) and state.campaign.checkpoint < index then
    state.campaign.checkpoint = index
    save()
    if lookup.wave(id) then
      banner.checkpoint()
    end
  end
  if index == 1 or lookup.boss(id) then
    world.unlock("section", id)
  end
  sections.start(id)
end

function start_stage(id, index)
  local stage = lookup.stage(id)
  state.campaign = { stage = id, checkpoint = index }
  -- The scenery is as the sections before would have left it.
  sections.set_scenery(stage, world.tick > 0 and SCENERY_FADE or nil)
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

-- Gives the ships some power, for a continue or a start at a later stage.
local function equip_ships()
  for _, ship in ipairs(world.find{ with = "base:ship" }) do
    weapons.power_up(ship)
    moonlet.empower(ship, "base:straight")
  end
end

on("base:continued", function()
  local campaign = state.campaign
  if campaign and campaign.stage then
    start_stage(campaign.stage, math.min(campaign.checkpoint, #sections_of(campaign.stage) + 1))
    equip_ships()
    save()
  elseif campaign then
    sections.start(world.options.section)
  end
end)

-- Returns the index of the section after the one that has ended. A reload may have moved that one or removed it,
-- so the search goes outward from where it was.
local function index_after(id)
  local was = state.campaign.index
  local list = sections_of(state.campaign.stage)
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
    start_section(index_after(id))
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

on("base:jump", function(id)
  local stage = id
  local index = 1
  if not lookup.stage(id) then
    stage, index = locate(id, state.campaign and state.campaign.stage or FIRST_STAGE)
  end
  if state.campaign and stage then
    start_stage(stage, index)
  else
    sections.start(id)
  end
end)

-- Returns the ids whose names, after the colon, share the longest prefix with a misspelt one.
local function closest_ids(misspelt, ids)
  local name = misspelt:match("[^:]*$")
  for length = #name, 1, -1 do
    local alike = {}
    for _, id in ipairs(ids) do
      if id:find(":" .. name:sub(1, length), 1, true) then
        alike[#alike + 1] = id
      end
    end
    if #alike > 0 then
      return alike
    end
  end
  return ids
end

local function refuse(option, value, known)
  local shown = value:sub(1, 80)
  local message = ("option %s: there is no %q"):format(option, shown)
  banner.hint(message)
  world.finish("defeat")
  local suggestions = table.concat(closest_ids(shown, known), ", ")
  error(("%s; the nearest: %s"):format(message, suggestions), 0)
end

-- Goes on from a save: at its section, or if mods have changed, at the start of its stage, or else of the first.
local function go_on(saved, options)
  game.begin{ lives = options.lives, continues = options.continues }
  saves.restore(saved)
  local stage, index = locate(saved.section, saved.stage)
  stage = stage or lookup.stage(saved.stage) and saved.stage or FIRST_STAGE
  start_stage(stage, index or 1)
  if index and index > 1 and lookup.wave(saved.section) then
    banner.title(lookup.stage(stage).title or stage, lookup.stage(stage).caption)
  end
  saves.checkpoint(stage, saved.section, saved.caption)
end

local function begin(options)
  local saved = world.saved()
  if saved then
    go_on(saved, options)
    return
  elseif not lookup.stage(options.stage) then
    refuse("stage", options.stage, lookup.all("stage"))
  elseif options.section ~= "" and not sections.lookup(options.section) then
    local known = lookup.all("wave")
    for _, boss in ipairs(lookup.all("boss")) do
      known[#known + 1] = boss
    end
    refuse("section", options.section, known)
  end
  game.begin{ lives = options.lives, continues = options.continues }
  local stage = options.stage
  local index = 1
  if options.section ~= "" then
    stage, index = locate(options.section, options.stage)
  end
  if stage then
    start_stage(stage, index)
  else -- it is in no stage, and is played alone
    state.campaign = {}
    sections.set_scenery(lookup.stage(options.stage))
    sections.start(options.section)
  end
  if stage and stage ~= FIRST_STAGE then
    equip_ships()
  end
end

-- The start of each stage and each boss, as mods have left the campaign.
local function starting_points()
  local values = { { value = "", label = "The beginning" } }
  local seen = {}
  local id = FIRST_STAGE
  local number = 1
  while id and not seen[id] do
    local stage = lookup.stage(id)
    if not stage then
      break
    end
    for index, section in ipairs(stage.sections or {}) do
      local boss = lookup.boss(section)
      local label
      if boss then
        label = ("Boss %d: %s"):format(number, boss.title or section)
      elseif index == 1 and number > 1 then
        label = ("Stage %d: %s"):format(number, stage.title or section)
      end
      if label then
        values[#values + 1] = { value = section, label = label, locked = true }
      end
    end
    seen[id] = true
    id = stage.next
    number = number + 1
  end
  return values
end

define.game("base:campaign", {
  title = "Campaign",
  description = "Six stages, from a wrecked station to the core of the moon. "
    .. "You can practise any stage or boss that you have reached.",
  players = { min = 1, max = 4 },
  options = {
    stage = FIRST_STAGE, section = "", difficulty = "normal",
    lives = 3, continues = 3, friendly_fire = false, loop = false,
  },
  choices = { difficulty = { "easy", "normal", "hard" } },
  boards = { "difficulty" },
  menu = function()
    return {
      { option = "difficulty" },
      { option = "section", label = "Start at", values = starting_points() },
      { option = "lives", label = "Ships", values = { 1, 3, 5, 9, 99 } },
      { option = "friendly_fire" },
    }
  end,
  run = begin,
})
