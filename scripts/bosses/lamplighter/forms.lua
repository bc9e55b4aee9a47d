-- What the Lamplighter is made of in each of its forms.

local damage = require("lib.damage")

local MOONS = 6
local MOON_ORBIT = 330
local MOON_PERIOD = 11

define.entity("base:lamplighter_ornament", {})
define.entity("base:lamplighter_jewel", { sprite = "base:lamplighter_jewel", team = "enemy", layer = 4 })

define.entity("base:lamplighter_lamp", {
  sprite = "base:lamplighter_lamp", team = "enemy", hitbox = { circle = 66 }, layer = 5, role = "weak_point",
  components = { ["base:weak_point"] = {} },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

define.entity("base:lamplighter_plate", {
  team = "enemy", role = "obstacle", touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

local function add(self, id, x, y)
  local part = self:attach(spawn(id), { x = x, y = y })
  table.insert(self.data.parts, part)
  return part
end

local function ornament(self, sprite, layer)
  local part = add(self, "base:lamplighter_ornament")
  part.sprite = sprite
  part.layer = layer
  return part
end

local function plate(self, x, y, width, height)
  local part = add(self, "base:lamplighter_plate", x, y)
  part.hitbox = { box = { width, height } }
end

local function jewel(self, x, y)
  table.insert(self.data.jewels, add(self, "base:lamplighter_jewel", x, y))
end

-- The lamp hangs between the horns, where a launched Moonlet lodges.
local function crescent(self)
  self.data.face = ornament(self, "base:lamplighter_crescent", 3)
  self.data.face.frame = 1
  ornament(self, "base:lamplighter_wheel", 1).tint = "#b0a0c0"
  self.data.lamp = add(self, "base:lamplighter_lamp", -120)
  plate(self, 130, 0, 220, 420)
  for side = -1, 1, 2 do
    plate(self, -10, 245 * side, 280, 50)
    jewel(self, -150, 240 * side)
  end
end

local function seraph(self)
  for _, pair in ipairs{ "low", "wide", "high" } do
    ornament(self, "base:lamplighter_wings_" .. pair, 1)
  end
  ornament(self, "base:lamplighter_seraph", 3)
  self.data.lamp = add(self, "base:lamplighter_lamp")
  self.data.lamp.hitbox = { circle = 84 }
  plate(self, 0, 0, 100, 460)
  for _, at in ipairs{ { -230, -280 }, { -350, -20 }, { -220, 200 } } do
    jewel(self, at[1], at[2])
    jewel(self, -at[1], at[2])
  end
end

-- The whole sun is the weak point now, but its moons get in the way.
local function eclipse(self)
  ornament(self, "base:lamplighter_corona", 1).tint = "#c098c0"
  ornament(self, "base:lamplighter_eclipse", 3)
  ornament(self, "base:lamplighter_hoops", 6).tint = "#d8c8d0"
  self.data.lamp = add(self, "base:lamplighter_lamp")
  self.data.lamp.hitbox = { circle = 156 }
  for i = 1, MOONS do
    local moon = add(self, "base:lamplighter_plate")
    moon.sprite = "base:lamplighter_moon"
    moon.hitbox = { circle = 34 }
    moon.layer = 7
    moon:move{ orbit = { radius = MOON_ORBIT, period = MOON_PERIOD, phase = 360 * i / MOONS } }
    self.data.jewels[i] = moon
  end
end

return {
  { title = "The Lamplighter: Crescent", build = crescent },
  { title = "The Lamplighter: Seraph", build = seraph },
  { title = "The Lamplighter: Eclipse", build = eclipse },
}
