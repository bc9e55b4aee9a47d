---@diagnostic disable
-- A plugin for lua-language-server, which by itself cannot find a module of another mod, such as "base:lib.damage".

function ResolveRequire(folder, module) -- luacheck: globals ResolveRequire
  if module:find(":", 1, true) then
    return { folder .. "/.types/" .. module:gsub("[:.]", "/") .. ".lua" }
  end
end
