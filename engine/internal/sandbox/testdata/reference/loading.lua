print(loadstring("return 1 + 1, ...")(3, 4))
print(loadstring("x = = 1") == nil, (select(2, loadstring("x = = 1", "=mine")):match("^mine:1:")))
for _, name in ipairs{ "=short", "@file.lua", "two\nlines", ("long "):rep(20), ("n"):rep(43), ("n"):rep(44) } do
  print(pcall(loadstring("\nerror('here')", name)))
end
print(pcall(loadstring("local t = nil; return t.x")))
loadstring("from_chunk = 5")()
print(from_chunk)

local pieces = { "return ", "'in ", "pieces', ", 7 }
print(load(function() return table.remove(pieces, 1) end)())
print(load(function() return {} end) == nil)
print(pcall(load(coroutine.wrap(function() coroutine.yield("error('x')") end))))

local function read() return shared end
shared = "global"
print(getfenv() == _G, getfenv(0) == _G, getfenv(read) == _G, getfenv(print) == _G)
print(setfenv(read, { shared = "own" }) == read, read(), shared, getfenv(read).shared)

local function module()
  setfenv(1, setmetatable({}, { __index = _G }))
  private = 1
  return function() return private, ("a"):upper(), getfenv(1) ~= _G, getfenv(2) == _G end
end
print(module()())
print(private)

local sandboxed = setfenv(loadstring("y = 2 return print, ('b'):rep(y)"), {})
print(sandboxed())
print(y, getfenv(sandboxed).y)
print(pcall(function() setfenv(print, {}) end))
print(pcall(function() setfenv(read, 1) end))
print(pcall(function() getfenv(-1) end))
print(pcall(function() getfenv(100) end))
print(pcall(function() local function tail() return getfenv(2) end return (function() return tail() end)() end))

print(type(collectgarbage("count")), collectgarbage(), collectgarbage("stop"), collectgarbage("restart"))
print(pcall(function() collectgarbage("sweep") end))
print(debug.traceback("message"):match("^message\nstack traceback:\n") ~= nil, debug.traceback(shared, 0) ~= nil)
print(type(debug.traceback({})), debug.traceback():match("^stack traceback:") ~= nil)
print(select(2, xpcall(function() local function deep() error("x") end deep() end, debug.traceback)):match("'deep'"))
print(pcall(function() pcall() end))
print(pcall(function() xpcall(print) end))

local callable = setmetatable({}, { __call = function(_, a, b) return type(a) .. " " .. type(b) end })
local overloaded = setmetatable({}, { __add = callable, __unm = callable, __concat = callable, __lt = callable })
print(overloaded + 1, -overloaded, "a" .. 1 .. overloaded .. 2, overloaded < overloaded, overloaded <= overloaded)
print(math.mod(7, 3), table.getn{ 1, 2 }, string.gfind("a", "a")())
