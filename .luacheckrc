-- Lua 5.1 as the sandbox has it (docs/sandbox.md), and the engine's API.
std = "lua51"
not_globals = { "arg", "dofile", "gcinfo", "io", "loadfile", "module", "newproxy", "string.dump" }
read_globals = {
  "asset", "audio", "bit", "define", "emit", "fog", "fx", "hud", "lookup", "mods", "on", "panel", "patch",
  "scope", "spawn", "store", "task", "turn", "utf8", "vec", "wait", "wait_for",
  world = { other_fields = true, fields = { score = { read_only = false } } },
  state = { other_fields = true, fields = {}, read_only = false },
}
max_line_length = 120

files["**/tests"] = { read_globals = { "test" } }

-- The baseline runs under LuaJIT itself.
files["tools/bench/swarm_baseline.lua"] = { std = "luajit", read_globals = { "arg", "coroutine", "os" } }

files["tools/bench/lua_baseline.lua"] = { read_globals = { "arg", "dofile" } }

-- These are odd on purpose: they try the compiler and the limits.
exclude_files = { "engine/internal/sandbox/testdata" }

-- These run under lua5.1 too, and fill in what their libraries miss in the sandbox.
files["engine/testdata/debian"] = { globals = { "io" } }

-- These are generated, and only declare.
for _, pattern in ipairs{ "docs/annotations.lua", "**/.types", ".tools" } do
  table.insert(exclude_files, pattern)
end
