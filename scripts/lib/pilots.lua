-- What is kept for each player from ship to ship: score, lives and tallies.

local pilots = {}

-- The four ships, in order of seat. Further seats use them again.
local LIVERIES = {
  { number = 1, sprite = "base:ship", color = "#56b4e9" },
  { number = 2, sprite = "base:ship2", color = "#e69f00" },
  { number = 3, sprite = "base:ship3", color = "#2fc79b" },
  { number = 4, sprite = "base:ship4", color = "#e08fbe" },
}

-- For what fights for a player without being attached to their ship.
define.component("base:owned", { player = false })

---@class Pilot
---@field score number
---@field lives integer Counting the ship in play.
---@field kills integer
---@field deaths integer
---@field grazes? integer
---@field sparks_at? number The `world.time` from which a graze shows sparks again.
---@field stage_deaths integer Those since the last tally.
---@field chain integer Kills in quick succession, up to now.
---@field best_chain integer
---@field chain_ends? number The `world.time` by which the next kill must come.
---@field moonlet? Entity
---@field lifepod? Entity What they wait in, with no lives left.
---@field belongings? table What their ship had when their connection dropped.
---@field lessons? table<string, boolean> Those of rules/lessons.lua that they have had.
---@field lesson_left? number The seconds left of one that a lost ship has cut short.
---@field launch_at? number The `world.time` at which the next ship comes.

---Returns a player's record, which may be changed.
---@param player Player
---@return Pilot
function pilots.of(player)
  local all = state.pilots
  local pilot = all and all[player.id]
  if not pilot then
    pilot = { score = 0, lives = 0, kills = 0, deaths = 0, stage_deaths = 0, chain = 0, best_chain = 0 }
    state.pilots = all or {}
    state.pilots[player.id] = pilot
  end
  return pilot
end

---Returns how a player's ship looks.
---@param player Player
---@return { number: integer, sprite: string, color: string }
function pilots.livery(player)
  return LIVERIES[(player.id - 1) % #LIVERIES + 1]
end

---Returns the player who flies or owns an entity, or any entity that it is attached to.
---@param entity? Entity
---@return Player?
function pilots.behind(entity)
  while entity do
    local owned = entity:get("base:owned")
    local player = entity.player or owned and owned.player
    if player then
      return player.present and player or nil
    end
    entity = entity.parent
  end
  return nil
end

---Adds to a player's score and the team's, and emits `base:scored`. With `at`, the points float up from there.
---Once the final results are shown, it does nothing.
---@param player Player
---@param points number
---@param at? Spot
function pilots.award(player, points, at)
  if state.scores_final then
    return
  end
  local pilot = pilots.of(player)
  pilot.score = pilot.score + points
  world.score = math.max(0, math.floor(world.score + points))
  if at and points > 0 then
    fx.text(tostring(points), { at = vec(at), color = pilots.livery(player).color })
  end
  emit("base:scored", player, points)
end

---Takes the team's score and every pilot's back to zero, also of those who are away.
function pilots.clear_scores()
  world.score = 0
  state.unclaimed = nil
  for _, pilot in pairs(state.pilots or {}) do
    pilot.score = 0
  end
end

---Starts a seat's record afresh, for a newcomer.
---@param player Player
function pilots.reset(player)
  if state.pilots then
    state.pilots[player.id] = nil
  end
end

return pilots
