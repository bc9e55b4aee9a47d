local function count(t)
  local n = 0
  for _ in pairs(t) do n = n + 1 end
  return n
end

local kept = {}
local function fill(mode)
  local t = setmetatable({}, { __mode = mode })
  t[1], t[2], t[3] = kept, {}, function() return t end
  t.text, t.number, t.thread = ("x"):rep(3), 4, coroutine.create(count)
  t[kept], t[{}] = {}, kept
  t[{}] = {}
  return t
end

for _, mode in ipairs({ "k", "v", "kv", "" }) do
  local t = coroutine.wrap(fill)(mode)
  collectgarbage()
  print(mode, count(t), t[1] == kept, t[2] ~= nil, t.text, t.number, t[kept] ~= nil)
end

-- A key that was deleted holds nothing. A suspended coroutine holds its locals.
local weak, strong = setmetatable({}, { __mode = "v" }), {}
coroutine.wrap(function()
  weak.deleted = {}
  strong[weak.deleted] = true
  strong[weak.deleted] = nil
end)()
local holder = coroutine.wrap(function()
  local held = {}
  weak.held = held
  coroutine.yield()
end)
holder()
collectgarbage()
print(weak.deleted, weak.held ~= nil)
holder()
collectgarbage()
print(weak.held)
