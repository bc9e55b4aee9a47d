local function show(info)
  print(info.what, info.short_src, info.currentline, info.linedefined, info.namewhat, info.name)
end

local object = {}
function object:method()
  show(debug.getinfo(1))
  show(debug.getinfo(2, "Sln"))
  return self
end

local function replaced() return object:method() end

object:method()
replaced()
pcall(object.method)
show(debug.getinfo(0))
show(debug.getinfo(show))
show(debug.getinfo(print))
print(debug.getinfo(100), (pcall(debug.getinfo, {})))
print(loadstring("return debug.getinfo(1).source", "@folder/file.lua")())
