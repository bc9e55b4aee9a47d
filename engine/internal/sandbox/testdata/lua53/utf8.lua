-- Messages name their functions differently in Lua 5.3, so a failure prints only as false.
local function try(f, ...)
  local results = { pcall(f, ...) }
  if results[1] then print(results[2], results[3], results[4], #results) else print(false) end
end

for _, text in ipairs{ "", "abc", "Grüße", "日本語🚀", "a\255b", "\128a", "ab\195", "é\128", "\192\128" } do
  try(utf8.len, text)
  try(function()
    for position, code in utf8.codes(text) do print(position, code) end
    return "end"
  end)
  for i = -4, 8 do
    try(utf8.len, text, i)
    try(utf8.len, text, 1, i)
    try(utf8.codepoint, text, i)
    try(utf8.codepoint, text, 1, i)
    try(utf8.offset, text, i)
    for n = -2, 2 do try(function() return utf8.offset(text, n, i) or "none" end) end
  end
end
print(utf8.char(), utf8.char(72, 228, 8364, 0x1F680), (pcall(utf8.char, -1)), (pcall(utf8.char, 0x110000)))
for letter in ("aß語"):gmatch(utf8.charpattern) do print(letter) end
