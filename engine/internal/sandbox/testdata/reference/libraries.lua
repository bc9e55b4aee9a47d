for _, x in ipairs{0, 1, -1, 42.5, 255, 1e-5, 0.0001, 123456789, 1e14, 1e15 - 1, 99999999999999.9, 2 ^ 53, 1 / 3} do
  print(x, ("%d|%5i|%-5d|%+.3d|%05d|% d|%#x|%X|%#o|%u|%.0d"):format(x, x, x, x, x, x, x, x, x, x, x))
  print(("%f|%.0f|%08.2f|%-9.1e|%+E|%g|%.3G|%.0g|%#g|%.17g|%s"):format(x, x, x, x, x, x, x, x, x, x, x))
end
print(("%5s|%-5s|%.2s|%5s|%c%c|%%|%q"):format("a", "b", "xyz", "é", 72, 105, 'a"b\\\n\r\0'))
print(("%f|%5.1f|%G|%010d"):format(1 / 0, -1 / 0, 1 / 0, "12"))
for _, text in ipairs{"", " ", "1 2", "0x", "0x1p4", "1e", "1_0", "0b1", "0o7", "+1", "--1", "\t1\n", "1e400", ".", "5."} do
  print(text, tonumber(text))
end
print(tonumber("ff", 16), tonumber("0xFF", 16), tonumber("z", 36), tonumber("8", 8), tonumber(101, 2), tonumber({}))

local subjects = {"", "hello world", "  a,b,,c  ", "f(a(b)c)d", "x = 1.5e3; y=-2", "]^-%", "abab\n"}
local patterns = {"", "o", "^h", "d$", "%s*", "(%w+)", "(%w+) (%w+)", "()l+()", "[^,]*", "%b()", "%f[%w]%w+", ".-b",
  "^%s*(.-)%s*$", "(ab)%1", "[]^]", "[%]%-]", "[a-c]+", "%d+%.?%d*e?%d*", "%p", "%U%l", "a?b?", "$", "^", "%x+", "%c", "[^%s]-$"}
for _, subject in ipairs(subjects) do
  for _, pattern in ipairs(patterns) do
    local all = {}
    for a, b in subject:gmatch(pattern) do all[#all + 1] = a .. "/" .. tostring(b) end
    print(table.concat(all, "|"), subject:find(pattern))
    print(subject:find(pattern, 2, true), subject:match(pattern, -4))
    print(subject:gsub(pattern, "<%0%1%%>"))
    print(subject:gsub(pattern, {hello = "bye", a = false, [3] = 4}), subject:gsub(pattern, string.upper, 2))
  end
end
for first = -5, 5 do
  print(("abc"):sub(first), ("abc"):sub(2, first), ("abc"):find("", first), ("abc"):byte(first))
end
print(("aB1é"):upper(), ("aB1É"):lower(), ("abc"):reverse(), ("ab"):rep(0), ("ab"):rep(2.9), string.len(100), string.char())

local t = {}
for i = 1, 200 do t[i] = {rank = i * 37 % 11, id = i} end
table.sort(t, function(a, b) return a.rank < b.rank end)
for i, item in ipairs(t) do t[i] = item.id end
print(table.concat(t, " "))
t = {1, 2, 3}
table.insert(t, 1, 0) table.insert(t, 5, 4) table.insert(t, 3, 9)
print(table.remove(t, 1), table.remove(t), table.remove(t, 9), table.concat(t, ",", 2), table.getn(t), table.remove({}))
print(table.maxn{1, [7.5] = 1, x = 1}, select(-1, 1, 2), select("#", nil, nil), unpack(t, -1, 1))
print(table.foreachi(t, function(i, v) if v == 9 then return i end end), table.foreach({a = 1}, function(k) return k end))

-- Past the end of the array part, and a queue that leaves deleted keys behind.
t = {}
for i = 1, 66000 do t[#t + 1] = i end
table.insert(t, 2, 0)
print(#t, table.remove(t, 1), table.remove(t), #t, t[65536], t[65537], select("#", unpack(t, 65530, 65540)))
local queue, left = {}, 0
for i = 1, 500 do queue["k" .. i], queue["k" .. i - 3] = i, nil end
for key, value in pairs(queue) do left, queue[key] = left + value, nil end
print(left, next(queue))

for step = -40, 40 do
  local x = step * 0.37
  local size = math.abs(x) + 0.01
  print(math.sin(x), math.cos(x), math.tan(x), math.atan(x), math.atan2(x, 1 - x), math.asin(x / 15), math.acos(x / 15))
  print(math.exp(x), math.log(size), math.log10(size), size ^ x, math.sinh(x), math.cosh(x), math.tanh(x), math.sqrt(size))
  print(math.floor(x), math.ceil(x), math.fmod(x, 2), math.deg(x), math.rad(x), math.ldexp(x, 3), math.frexp(x))
  print(math.max(x, 1, -x), math.min(x, "1"), math.sin(x * 1e30), math.modf(x))
end
