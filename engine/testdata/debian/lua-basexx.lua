local basexx = require("basexx")

local bytes = ""
for byte = 0, 255, 2 do bytes = bytes .. string.char(byte) end

for _, name in ipairs({ "bit", "hex", "base32", "crockford", "base64", "url64", "z85" }) do
  local text = basexx["to_" .. name](bytes)
  print(name, text, basexx["from_" .. name](text) == bytes)
end
print(basexx.from_hex("4G"))
