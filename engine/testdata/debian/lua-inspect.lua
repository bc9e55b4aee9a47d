local inspect = require("inspect")

local ship = { 1, 2.5, "a\0\n\"b", hull = { hp = 3 }, ["not a name"] = true, [-1] = print, [true] = false }
ship.self, ship.thread = ship, coroutine.create(function() end)
print(inspect(setmetatable(ship, { __index = ship.hull })))
print(inspect(ship, { depth = 1, newline = " ", indent = "" }))
print(inspect({ keep = 1, drop = 2 }, { process = function(item) return item ~= 2 and item or nil end }))
