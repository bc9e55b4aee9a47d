-- The sides of a match, their resources, and what they are told. state.sides has each by its team.

local sides = {}

local NOTICE_SECONDS = 4

sides.COLOURS = {
  { team = "blue", name = "Blue", color = "#56b4e9" },
  { team = "orange", name = "Orange", color = "#e69f00" },
  { team = "green", name = "Green", color = "#2fc98a" },
  { team = "purple", name = "Purple", color = "#cc79a7" },
}

---Returns the side that a player commands, unless it has fallen.
---@param player Player
---@return table?
function sides.of(player)
  local side = state.sides and player.team and state.sides[player.team]
  if side and not side.fallen then
    return side
  end
  return nil
end

---Returns those that are still in the match.
---@return table[]
function sides.standing()
  local list = {}
  for _, side in pairs(state.sides or {}) do
    if not side.fallen then
      list[#list + 1] = side
    end
  end
  return list
end

---Plays a sound for a side's player, if it has one.
---@param side table
---@param sound string
function sides.play(side, sound)
  if side.player and side.player.present then
    audio.play(sound, { player = side.player })
  end
end

---Shows a side's player a line for a few seconds.
---@param side table
---@param text string
---@param sound? string
function sides.tell(side, text, sound)
  side.notice = { text = text, ends = world.time + NOTICE_SECONDS }
  if sound then
    sides.play(side, sound)
  end
end

---Tells every side.
---@param text string
---@param sound? string
function sides.announce(text, sound)
  for _, side in pairs(state.sides) do
    sides.tell(side, text, sound)
  end
end

---Returns why a side cannot pay for something, or nil if it can.
---@param side table
---@param spec table
---@return string?
function sides.cannot_afford(side, spec)
  if math.max(spec.minerals, spec.energy) > side.capacity then
    return "That costs more than you can hold. Build a storage centre."
  elseif side.minerals < spec.minerals then
    return "Not enough minerals. Build mining stations."
  elseif side.energy < spec.energy then
    return "Not enough energy. Build solar collectors."
  end
end

---Adds to a side's resources, as far as its stores have room. Negative amounts pay.
---@param side table
---@param minerals number
---@param energy number
function sides.credit(side, minerals, energy)
  side.minerals = math.min(side.minerals + minerals, side.capacity)
  side.energy = math.min(side.energy + energy, side.capacity)
end

return sides
