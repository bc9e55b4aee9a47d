-- States that are little memory, but that unfold to any size when they are hashed, printed or inspected.

local case = require("case")

local function repeated(value, times)
  local list = {}
  for i = 1, times do
    list[i] = value
  end
  return list
end

case.once("echo", function()
  state.pages = repeated(case.text(1000000), 65000)
  spawn("costs:mote", { data = { pages = state.pages } })
end)

case.once("mirrors", function()
  local level = { [65000] = true }
  for _ = 1, 4 do
    level = repeated(level, 1000)
  end
  state.levels = level
  spawn("costs:mote", { data = { level } })
end)

case.once("globals", function()
  local names = {}
  for i = 1, 20000 do
    names["name" .. i] = true
  end
  for name in pairs(names) do
    _G[name] = names
  end
end)
