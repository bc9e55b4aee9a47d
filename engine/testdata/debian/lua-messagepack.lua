-- The library reads the size of a number out of string.dump, which the sandbox lacks, unless it finds this.
package.loaded.jit = {}
local messagepack = require("MessagePack")

local function hex(bytes)
  return (bytes:gsub(".", function(byte) return ("%02x"):format(byte:byte()) end))
end

for _, value in ipairs({ 0, -33, 255, 65536, -2 ^ 40, 2 ^ 53, 0.1, -1e300, 1 / 0, true, "", ("x"):rep(40) }) do
  local packed = messagepack.pack(value)
  print(hex(packed), messagepack.unpack(packed))
end
local packed = messagepack.pack({ 1, { hp = { 2.5, "three" } } })
print(hex(packed), messagepack.unpack(packed)[2].hp[2])
print((pcall(messagepack.unpack, packed:sub(1, -2))))
