local json = require("dkjson")

local order = { "name", "path", "boss", "hp", "drop" }
local wave = { name = "Grüße\n\"\1", path = { { 0.1, -2 }, { 1e21, 1 / 3 } }, boss = { hp = 2 ^ 40, drop = json.null } }
local text = json.encode(wave, { indent = true, keyorder = order })
print(text)
print(json.encode(json.decode(text, 1, json.null), { keyorder = order }))
print(json.decode([["\u00e9\ud83d\ude00\t"]]))
print(json.encode({ 1 / 0, 0 / 0, setmetatable({}, { __tojson = function() return "7" end }) }))
print(json.decode("[1,\n {\"a\": tru}]"))
