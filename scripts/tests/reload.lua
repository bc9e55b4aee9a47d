local damage = require("lib.damage")
local pilots = require("lib.pilots")
local weapons = require("lib.weapons")

local function campaign(section)
  return { game = "base:campaign", players = 1, options = { section = section, lives = 99 } }
end

test("an edited wave starts again with a clear field, and score and upgrades stay",
  campaign("base:rockfall"), function()
  local player = world.players()[1]
  damage.protect(player.entity, 100)
  weapons.power_up(player.entity)
  pilots.award(player, 700)
  wait(6)
  local rocks, starts = world.find{ with = "base:enemy" }, 0
  on("base:section_started", function() starts = starts + 1 end)

  test.reload("stages/stage1/docks.lua")
  assert(starts == 0 and rocks[#rocks].alive)

  test.reload("stages/stage1/rockfall.lua")
  assert(starts == 1 and not rocks[#rocks].alive)
  assert(pilots.of(player).score == 700 and player.entity:get("base:weapon").level == 2)
  local _, ended = wait_for("base:section_ended")
  assert(ended == "base:rockfall" and state.section.id == "base:minefield")
end)

test("an edited boss keeps its phase and health, and has its parts once", campaign("base:harbourmaster"), function()
  damage.protect(world.players()[1].entity, 100)
  local _, boss = wait_for("base:boss_phase")
  local function parts()
    local count = 0
    for _, entity in ipairs(world.find()) do
      count = count + (entity.parent == boss and entity.hitbox and 1 or 0)
    end
    return count
  end
  local before, health = parts(), boss:get("base:health")
  damage.deal(boss, { amount = health.max / 2 })
  wait(0.5)
  local phase, left = boss:get("base:boss").phase, health.current

  test.reload("bosses/harbourmaster/rings.lua")
  wait(0.1)
  assert(phase > 1 and boss:get("base:boss").phase == phase and health.current == left)
  assert(before > 0 and parts() == before and #world.find{ with = "base:boss" } == 1)
end)
