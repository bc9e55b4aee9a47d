-- Code that gopher-lua's own compiler or interpreter gets wrong, and its neighbours.
local function outer() return "outer" end
do local outer = function() return outer() end print(outer()) end
print(010, 0x10, 1e999, -1e999, .5, 5., 3e-2, 0xfF)
print("010" + 0, "0x10" * 1, " 5 " - 1, -"2", "1e1" / 2, "7" % "4", "2" ^ "3", 10 .. 20)
print(5 % -3, -5 % 3, 5.5 % 2, 1 % 0.1, 2 ^ 0.5, 2 ^ -1, -2 ^ 2)
for i = "1", "2" do print(i) end

local function first(...) local a, b = 1, 2 a = (...) return a, b end
print(first(7, 8))
local function three() return 1, 2, 3 end
print(#{three()}, #{three(), three()}, #{(three())}, #{three(), x = 1}, #{1, nil, 3}, #{n = 1})
local fifty = {1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6,7,8,9,0, x = 7, three()}
print(#fifty, fifty[1], fifty[51], fifty.x)
local mixed = {[1] = "key", "item", a = 1, a = 2, b = nil, [2 + 1] = "sum"}
print(mixed[1], mixed.a, mixed.b, mixed[3], next({gone = nil}))

local i, list = 1, {}
i, list[i] = i + 1, "was one"
list[i], i = "was two", i + 1
print(i, list[1], list[2])

local closures, n = {}, 0
repeat local copy = n n = n + 1 closures[n] = function() return copy end until copy >= 2
print(closures[1](), closures[2](), closures[3]())
while true do if false then print("never") end n = n + 1 if n > 5 then break end end
print(n)

local function count(k, total) if k == 0 then return total end return count(k - 1, total + 1) end
local function depth(k) if k == 0 then return 0 end return 1 + depth(k - 1) end
print(count(100000, 0), depth(10000))

local meta = {}
for _, event in ipairs{"add", "sub", "mul", "div", "mod", "pow", "concat"} do
  meta["__" .. event] = function(a, b) return event .. ":" .. type(a) .. ":" .. type(b) end
end
meta.__unm = function() return "unm" end
meta.__len = function() return 99 end
meta.__call = function(_, ...) return select("#", ...), ... end
meta.__eq = function() return true end
meta.__lt = function() return true end
local a, b = setmetatable({1}, meta), setmetatable({}, meta)
print(a + 1, "2" - a, a * "x", 1 / a, a % 2, "3" ^ a, -a, #a, 1 .. 2 .. a, a .. 1 .. 2)
print(a == b, a ~= b, a < b, a <= b, rawequal(a, b), a(nil, 2))
print((function() return a(1) end)(), pcall(a, 5))
local log = {}
local proxy = setmetatable({}, {__index = function(_, k) return k .. "!" end, __newindex = log})
proxy.x = 1
print(proxy.x, log.x, rawget(proxy, "x"), getmetatable(setmetatable({}, {__metatable = "mine"})))

-- Errors that are caught under a callback, and that pass through one.
local sorted = {3, 1, 2}
table.sort(sorted, function(x, y) pcall(error) return x < y end)
print(table.concat(sorted), pcall(table.sort, sorted, function() error("inside", 0) end))
print(select(2, pcall(error, {code = 7})).code, xpcall(three, print))
print(xpcall(function() error("a", 0) end, function(e) return e .. "b", "dropped" end))
print(pcall(pcall, error, "twice"))
