-- Runs one of the programs once a tick. They are plain Lua 5.1, so that lua_baseline.lua can run them too.

define.game("lua:program", {
  title = "Lua benchmark",
  players = { min = 0, max = 4 },
  options = { name = "calls" },
  run = function(options)
    local program = require("programs." .. options.name)
    while true do
      state.result = program()
      wait()
    end
  end,
})
