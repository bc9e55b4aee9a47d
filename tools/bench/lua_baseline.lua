-- Times one of mods/lua/programs, and prints what perilune-dev sim --json would.
--
--   lua5.1 tools/bench/lua_baseline.lua NAME RUNS

local name, runs = arg[1], tonumber(arg[2])
local program = dofile("tools/bench/mods/lua/programs/" .. name .. ".lua")
local result
local began = os.clock()
for _ = 1, runs do
  result = program()
end
local microseconds = (os.clock() - began) * 1e6 / runs
print(('{"tick_us_mean": %f, "state": {"lua": {"result": %.17g}}}'):format(microseconds, result))
