-- Classes and vectors, as libraries write them.
local function class(name, parent)
  local new = setmetatable({name = name, super = parent}, {
    __index = parent,
    __call = function(self, ...)
      local instance = setmetatable({}, self)
      instance:init(...)
      return instance
    end,
  })
  for key, value in pairs(parent or {}) do
    if key:find("__") == 1 then new[key] = value end
  end
  new.__index = new
  return new
end

local Vector = class("Vector")
function Vector:init(x, y) self.x, self.y = x or 0, y or 0 end
function Vector.__add(a, b) return Vector(a.x + b.x, a.y + b.y) end
function Vector.__mul(a, b)
  if type(a) == "number" then a, b = b, a end
  return Vector(a.x * b, a.y * b)
end
function Vector.__eq(a, b) return a.x == b.x and a.y == b.y end
function Vector.__lt(a, b) return a:length() < b:length() end
function Vector:__tostring() return ("%s(%.3f, %.3f)"):format(self.name, self.x, self.y) end
function Vector:length() return (self.x ^ 2 + self.y ^ 2) ^ 0.5 end
function Vector:rotate(angle)
  local c, s = math.cos(angle), math.sin(angle)
  self.x, self.y = c * self.x - s * self.y, s * self.x + c * self.y
  return self
end

local Unit = class("Unit", Vector)
function Unit:init(angle)
  Unit.super.init(self, 1)
  self:rotate(angle)
end

local path = {Vector(3, 4), 2 * Vector(1, 1), Vector(1, 2) + Unit(1) * 9}
table.sort(path)
print(Unit(math.pi / 3), Vector(1) == Unit(0), unpack(path))

function string.trim(text) return text:match("^%s*(.-)%s*$") end
print(("  extended  "):trim())
