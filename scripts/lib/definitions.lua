-- Definitions for rules that read them often, as `lookup` makes a deep copy each time.

local definitions = {}

local cache = {} -- a reload empties it, with every other local

on("mod_stopped", function()
  cache = {} -- its definitions and patches are gone
end)

---Returns a definition, which the caller must not change. Call it only once the match runs.
---@param kind string
---@param id string
---@return table?
function definitions.get(kind, id)
  if not cache[kind] then
    cache[kind] = {}
  end
  local def = cache[kind][id]
  if not def then
    def = lookup[kind](id)
    cache[kind][id] = def
  end
  return def
end

---Returns a shallow copy of a definition without some fields: how a kind's `build` gets at the rest.
---@param def table
---@param fields table<string, any>
---@return table
function definitions.without(def, fields)
  local rest = {}
  for name, value in pairs(def) do
    if not fields[name] then
      rest[name] = value
    end
  end
  return rest
end

return definitions
