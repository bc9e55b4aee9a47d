-- A JSON encoder and decoder, as libraries write them.
local escapes = {['"'] = '"', ["\\"] = "\\", ["\n"] = "n", ["\t"] = "t"}
local unescapes, words = {}, {["true"] = true, ["false"] = false}
for plain, letter in pairs(escapes) do unescapes[letter] = plain end

local function encode(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return "\\" .. (escapes[c] or ("u%04x"):format(c:byte())) end) .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  if #value > 0 or next(value) == nil then
    for i, item in ipairs(value) do parts[i] = encode(item) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do table.insert(parts, encode(key) .. ":" .. encode(item)) end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

local function decode(text, at)
  local first
  first, at = text:match("^%s*(.?)()", at)
  if first == '"' then
    local parts = {}
    while true do
      local plain, stop, after = text:match('^([^"\\]*)(.)()', at)
      parts[#parts + 1] = plain
      if stop == '"' then return table.concat(parts), after end
      local code = text:match("^u(%x%x%x%x)", after)
      parts[#parts + 1] = code and string.char(tonumber(code, 16)) or unescapes[text:sub(after, after)]
      at = after + (code and 5 or 1)
    end
  elseif first == "[" or first == "{" then
    local result = {}
    repeat
      local key, separator = #result + 1, nil
      if first == "{" then
        key, at = decode(text, at)
        at = text:match("^%s*:()", at)
      end
      result[key], at = decode(text, at)
      separator, at = text:match("^%s*(.)()", at)
    until separator ~= ","
    return result, at
  end
  local word, after = text:match("^([%w.+-]+)()", at - 1)
  local value = tonumber(word) or words[word]
  if value == nil then error(("unexpected %q at %d"):format(first, at - 1)) end
  return value, after
end

local text = encode((decode([[ {"waves": [1, 2.5e3, -0.125, {"boss": false}], "name": "a\"b\u0001\n"} ]], 1)))
print(text, encode((decode(text, 1))) == text)
print(pcall(decode, "[1, ?]", 1))
