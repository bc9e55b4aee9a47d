local case = {}

---Defines a game that needs no players.
---@param name string
---@param run function
---@param fields? table More of its definition.
function case.once(name, run, fields)
  local def = fields or {}
  def.players, def.run = { min = 0 }, run
  define.game("costs:" .. name, def)
end

---Defines a game that takes a step so many times in each tick.
---@param name string
---@param times integer
---@param prepare fun(): function Returns the step.
---@param fields? table More of its definition.
function case.each_tick(name, times, prepare, fields)
  case.once(name, function()
    local step = prepare()
    while true do
      wait()
      for _ = 1, times do
        step()
      end
    end
  end, fields)
end

---Returns a string of a length that shares its bytes with no other.
---@param bytes integer
---@return string
function case.text(bytes)
  return ("x"):rep(bytes)
end

return case
