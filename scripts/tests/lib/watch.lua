-- Ways for a test to look at the field.

local watch = {}

---Returns how many entities there are of a kind.
---@param kind string
---@return integer
function watch.count(kind)
  return #world.find{ kind = kind }
end

---Returns how many enemy bullets there are.
---@return integer
function watch.bullets()
  return world.count_bullets{ team = "enemy" }
end

---Returns the seconds until something is true, and fails if that takes too long.
---@param condition fun(): any
---@param limit number
---@return number
function watch.time_until(condition, limit)
  local start = world.time
  while not condition() do
    assert(world.time - start < limit, "it never happened")
    wait()
  end
  return world.time - start
end

return watch
