-- What base does after a reload, or when a mod is switched off.
-- The engine restarts entities, bosses among them. This file sees to waves, weapons and ids that no longer exist.

local sections = require("lib.sections")
local weapons = require("lib.weapons")

-- Ends the present section if it was removed, and starts it again if it is a wave that was edited.
local function refresh_section()
  if not state.section then
    return
  end
  local id = state.section.id
  if not sections.lookup(id) then
    sections.stop()
    emit("base:section_ended", id)
  elseif lookup.changed("wave", id) then
    sections.start(id)
  end
end

local function starting_weapon()
  local weapon = lookup.entity("base:ship").components["base:weapon"]
  return weapon and weapon.id or "base:blaster"
end

-- A ship that has the old starting weapon gets the new one, so that a new weapon mod shows at once.
-- So does a ship whose weapon was removed.
local function refresh_weapons()
  local starting = starting_weapon()
  for _, ship in ipairs(world.find{ with = "base:weapon" }) do
    local weapon = ship:get("base:weapon")
    local id = weapon.id
    if id == state.starting_weapon or not lookup.weapon(id) then
      id = starting
    end
    weapon.cued_id = "" -- a reload ends every cue, so they must be sent again
    weapons.equip(ship, id)
  end
end

local function forget_removed_ids()
  for _, entity in ipairs(world.find{ with = "base:enemy" }) do
    local enemy = entity:get("base:enemy")
    if not lookup.entity(enemy.drop) then
      enemy.drop = ""
    end
    if not lookup.effect(enemy.blast) then
      enemy.blast = "base:blast_small"
    end
  end
  if state.music and not lookup.music(state.music) then
    state.music = nil
  end
end

local function refresh_all()
  state.bays = nil -- makes rules/hud.lua draw the status bar again
  forget_removed_ids()
  refresh_weapons()
  refresh_section()
  state.starting_weapon = starting_weapon()
end

on("mod_started", function(reloaded)
  if reloaded then
    refresh_all()
  else
    state.starting_weapon = starting_weapon()
  end
end)

on("mod_stopped", refresh_all)
