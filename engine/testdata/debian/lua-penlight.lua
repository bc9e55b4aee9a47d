io = io or {} -- pl.utils reads io.stdout as it loads
local class, List, Set = require("pl.class"), require("pl.List"), require("pl.Set")
local tablex, stringx, seq = require("pl.tablex"), require("pl.stringx"), require("pl.seq")
local pretty = require("pl.pretty")

local Enemy = class()
function Enemy:_init(hp) self.hp = hp end
local Boss = class(Enemy)
function Boss:_init() self:super(50) end
function Boss:__tostring() return "boss of " .. self.hp end
print(Boss(), Boss():is_a(Enemy), Boss:class_of(Enemy(1)))

print(List.range(1, 10):map("|x| x * x"):filter(function(x) return x % 2 == 1 end):reverse() .. List({ "end" }))
print(List(Set.values(Set({ 1, 2, 3 }) * Set({ 2, 3, 4 }) + Set({ 9 }))):sort())
print(require("pl.OrderedMap")({ { z = 1 }, { a = 2 } }))
print(tablex.deepcompare(tablex.deepcopy({ { 1 }, a = {} }), { { 1 }, a = {} }), tablex.reduce("+", { 1, 2, 3 }))
print(stringx.split("a, b, c", ", "), stringx.title("the last wave"), stringx.center("x", 7, "-"))
print(seq({ 3, 1, 2 }):map(math.exp):sum())
print(pretty.write(pretty.load("wave = { 1, 'two', { three = 3 } }")), pretty.number(1234567))
print(List(require("pl.comprehension").new()("x * y for x = 1, 3 for y = 1, 3 if x < y")()))
print((require("pl.template").substitute("# for i = 1, 2 do\n$(name) $(i)\n# end\n", { name = "wave" })))
print(List(require("pl.array2d").column({ { 1, 2 }, { 3, 4 } }, 2)), require("pl.url").quote("a b/é"))
print(require("pl.xml").basic_parse("<map><tile id='1'>wall &amp; door</tile></map>"))
print(require("pl.sip").compile("$v at $d,$d")("wasp at 3,4", {}))
print(require("pl.Date").Format("yyyy-mm-dd"):parse("2024-02-28"):add({ day = 2 }):month_name())

for order in require("pl.permute").order_iter({ 1, 2, 3 }) do print(unpack(order)) end
for kind, text in require("pl.lexer").lua("x = f(1.5, 'a') -- done") do print(kind, text) end

local func = require("pl.func")
print(func.I(func._1 * 2 + func._2)(3, 4))
local strict = require("pl.strict").module("settings", { speed = 1 })
print(strict.speed, (pcall(function() return strict.sped end)))
