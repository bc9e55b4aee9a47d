-- Who sees whom. The engine works it out; this sets how far.

local grid = require("lib.grid")

local sight = { TEAM = "crew", FLARE = 5 }

local IN_LIGHT, IN_DARK = 7, 4 -- cells that the hero sees
local LAMP, FLOODLAMP = 5, 8 -- cells that they light
local MONSTER_SIGHT = 6 -- cells, in the light or the dark

-- Sight is mutual, so one entity that goes with the hero, and sees as far as a monster, tells which can see the hero.
define.entity("derelict:quarry", { team = "quarry", visible = "team", sight = MONSTER_SIGHT * grid.CELL })

---@param run table
---@return boolean
function sight.in_light(run)
  for _, room in ipairs(run.deck.rooms) do
    if room.lit and grid.within(room, run.hero) then
      return true
    end
  end
  for _, flare in ipairs(run.deck.flares) do
    if grid.range(flare, run.hero) <= sight.FLARE then
      return true
    end
  end
  return run.hero.pack.floodlamp ~= nil
end

---Call it when the hero or the light has moved.
---@param run table
function sight.update(run)
  local body = state.stage.bodies.hero
  body.sight = (sight.in_light(run) and IN_LIGHT or IN_DARK) * grid.CELL
  body.light = { radius = (run.hero.pack.floodlamp and FLOODLAMP or LAMP) * grid.CELL, color = "#e8dcb8" }
  state.stage.quarry.x, state.stage.quarry.y = grid.centre(run.hero)
end

---Tells whether the hero sees a cell.
---@param cell Cell
---@return boolean
function sight.hero_sees(cell)
  return grid.steps(cell, state.run.hero) <= 2 * IN_LIGHT and fog.sees(sight.TEAM, grid.centre(cell))
end

---Tells whether a monster sees the hero.
---@param monster Cell
---@return boolean
function sight.sees_hero(monster)
  return grid.steps(monster, state.run.hero) <= 2 * MONSTER_SIGHT and fog.sees("quarry", grid.centre(monster))
end

---Returns the monsters that the hero sees, the nearest first.
---@param run table
---@return table[]
function sight.foes(run)
  local foes = {}
  for _, monster in ipairs(run.deck.monsters) do
    if sight.hero_sees(monster) then
      local at = #foes + 1
      while at > 1 and grid.steps(foes[at - 1], run.hero) > grid.steps(monster, run.hero) do
        at = at - 1
      end
      table.insert(foes, at, monster)
    end
  end
  return foes
end

---Returns the foe that was chosen, while it is in sight, or else the nearest.
---@param run table
---@return table?
function sight.target(run)
  local foes = sight.foes(run)
  for _, foe in ipairs(foes) do
    if foe.id == run.target then
      return foe
    end
  end
  return foes[1]
end

return sight
