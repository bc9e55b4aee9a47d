io = io or {}
local check = require("luacheck.check")

local report = check([[
local unused, twice = 1, 2
local twice = { a = 1, a = 2 }
for i = #twice, 1 do print(missing) end
local function f(x, ...)
  do return end
  x = "é" .. 0x10
end
]])
for _, warning in ipairs(report.warnings) do print(warning.line, warning.column, warning.code, warning.name) end
print(check("local = 1").warnings[1].msg)

-- This one uses bit where there is one, and arithmetic in lua5.1.
print(require("luacheck.vendor.sha1").sha1(("perilune"):rep(20)))
