local numbers = {
  0, 1, -1, 2, 31, 32, 33, 255, 0x12345678, 0x7fffffff, 0x80000000, 0xffffffff, 2 ^ 32, 2 ^ 40 + 5, -2 ^ 31 - 1,
  0.5, 1.5, 2.5, -1.5, "12",
}
for _, x in ipairs(numbers) do
  print(bit.tobit(x), bit.bnot(x), bit.bswap(x), bit.band(x), bit.tohex(x), bit.tohex(x, 2), bit.tohex(x, -5))
  for _, y in ipairs(numbers) do
    print(bit.band(x, y), bit.bor(x, y, 64), bit.bxor(x, y), bit.lshift(x, y), bit.rshift(x, y))
    print(bit.arshift(x, y), bit.rol(x, y), bit.ror(x, y))
  end
end
print(bit.tohex(255, 0), (pcall(bit.band)), (pcall(bit.lshift, 1)), (pcall(bit.bor, 1, {})))
