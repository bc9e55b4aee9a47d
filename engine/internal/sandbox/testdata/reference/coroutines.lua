local create, resume, status = coroutine.create, coroutine.resume, coroutine.status
local wrap, yield = coroutine.wrap, coroutine.yield

local co
co = create(function(a, b)
  print(status(co), coroutine.running() == co, a, b)
  print(yield(a + b))
  print(select("#", yield()))
  print(resume(co))
  print(resume(create(function() return status(co), resume(co) end)))
  return "done", nil
end)
print(type(co), status(co), coroutine.running())
print(resume(co, 1, 2))
print(status(co), resume(co, "x", nil, "z"))
print(resume(co, nil, nil))
print(status(co), resume(co))

print(resume(create(function() error("plain") end)))
print(resume(create(function() error({}, 2) end)) == false)
print(resume(create(function() local t t.x = 1 end)))
print(pcall(wrap(function() error("wrapped") end)))
print(pcall(function() wrap(function() error("twice") end)() end))
print(select(2, pcall(wrap(function() error({ code = 7 }) end))).code)
print(pcall(function() local f = wrap(function() end) f() f() end))
print(pcall(function() create(print) end))
print(pcall(function() resume({}) end))
print(pcall(function() status(1) end))
local _, refusal = resume(create(function() table.sort({ 1, 2 }, function() yield() end) end))
print(refusal:match("attempt to yield across .*"))
print(resume(create(function() return pcall(error, "caught inside") end)))

local function permutations(list, n)
  if n == 0 then return yield(list) end
  for i = 1, n do
    list[n], list[i] = list[i], list[n]
    permutations(list, n - 1)
    list[n], list[i] = list[i], list[n]
  end
end
for list in wrap(function() permutations({ "a", "b", "c" }, 3) end) do print(table.concat(list)) end

-- Closures share a coroutine's locals while it is suspended, and keep them once it has ended or failed.
for _, ending in ipairs{ function() end, error } do
  local read, bump
  local counter = create(function()
    local n = 0
    read, bump = function() return n end, function() n = n + 1 end
    yield()
    n = n + 10
    ending("x", 0)
  end)
  resume(counter)
  bump()
  print(read(), resume(counter))
  bump()
  print(read())
end

local function chain(depth)
  if depth == 0 then return yield("bottom") end
  return yield(wrap(chain)(depth - 1) .. depth)
end
print(wrap(chain)(50))
print(select("#", wrap(function() return unpack({}, 1, 5000) end)()))
print(table.concat({ ("a b"):gsub("%a", wrap(function(letter) while true do letter = yield(letter:upper()) end end)) }))
