-- What base does after a reload, or when a mod is switched off.
-- The engine restarts entities, and so bosses; waves and weapons are base's own.

local sections = require("lib.sections")
local weapons = require("lib.weapons")

local function follow_section()
  local id = state.section and state.section.id
  if id and not sections.lookup(id) then
    sections.stop()
    emit("base:section_ended", id)
  elseif id and lookup.changed("wave", id) then
    sections.start(id)
  end
end

local function starting_weapon()
  local weapon = lookup.entity("base:ship").components["base:weapon"]
  return weapon and weapon.id or "base:blaster"
end

-- A ship that has the weapon which ships start with goes on having that, so a new weapon mod shows at once.
local function follow_weapons()
  local starting = starting_weapon()
  for _, ship in ipairs(world.find{ with = "base:weapon" }) do
    local id = ship:get("base:weapon").id
    ship:get("base:weapon").cued_id = "" -- a reload ends every cue
    weapons.equip(ship, (id == state.starting_weapon or not lookup.weapon(id)) and starting or id)
  end
end

local function forget_what_is_gone()
  for _, entity in ipairs(world.find{ with = "base:enemy" }) do
    local enemy = entity:get("base:enemy")
    enemy.drop = lookup.entity(enemy.drop) and enemy.drop or ""
    enemy.blast = lookup.effect(enemy.blast) and enemy.blast or "base:blast_small"
  end
  state.music = state.music and lookup.music(state.music) and state.music
end

local function follow_definitions()
  state.bays = nil -- the status bar is drawn afresh
  forget_what_is_gone()
  follow_weapons()
  follow_section()
  state.starting_weapon = starting_weapon()
end

on("mod_started", function(reloaded)
  if reloaded then
    follow_definitions()
  else
    state.starting_weapon = starting_weapon()
  end
end)

on("mod_stopped", follow_definitions)
