-- The Ironfounder's parts and its ways of moving. Its `data` has `fireboxes`, the lists that it can shed (`horns`,
-- `arms`, `doors` and `face`), and the names of those that it has `lost`.

local arm = require("bosses.ironfounder.arm")
local damage = require("lib.damage")
local field = require("lib.field")
local rear = require("lib.rear")
local warning = require("stages.stage5.warning")

local body = {}

body.FRONT_X = 1620
body.REAR_X = 270

local FIREBOX_X = 186
local HOISTED_Y = 130 -- high enough for ships to pass under the sledges
local SWEPT = 560 -- the width that it takes up, and the depth when hoisted
local SHUT, OPEN = 1, 4 -- the doors' frames
local JAW_Y = 108
local GAPE = 48

for name, layer in pairs{ hoist = -1, gear = 1, horn = 1, flame = 0, jaw = 4, mask = 5, door = 4 } do
  define.entity("base:ironfounder_" .. name, { sprite = "base:boss5_" .. name, layer = layer })
end

define.entity("base:ironfounder_firebox", {
  sprite = "base:boss5_firebox", team = "enemy", hitbox = { circle = 52 }, layer = 3, role = "weak_point",
  components = { ["base:weak_point"] = { open = false } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

-- Unseen: the armour above and below each recess.
define.entity("base:ironfounder_lip", {
  team = "enemy", role = "obstacle", hitbox = { box = { 104, 48 } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

define.entity("base:ironfounder_scrap", { layer = 6, components = { ["base:transient"] = {} } })

local function add(self, name, x, y)
  return self:attach(spawn("base:ironfounder_" .. name), { x = x, y = y })
end

function body.assemble(self)
  local parts = self.data
  local lost = parts.lost or {}
  parts.face = {}
  parts.doors = {}
  parts.arms = {}
  parts.horns = {}
  parts.fireboxes = {}
  parts.lost = lost
  add(self, "hoist", 0, -460)
  for i, side in ipairs{ -1, 1 } do
    local gear = add(self, "gear", 150 * side, -132)
    gear.flip_x = side < 0
    add(self, "lip", 196 * side, -94)
    add(self, "lip", 196 * side, 94)
    parts.fireboxes[i] = add(self, "firebox", FIREBOX_X * side, 0)
    parts.fireboxes[i]:get("base:weak_point").open = lost.doors == true
    if not lost.doors then
      parts.doors[i] = add(self, "door", FIREBOX_X * side, 0)
      parts.doors[i].frame = SHUT
    end
    if not lost.horns then
      parts.horns[i] = add(self, "horn", 198 * side, -246)
      parts.horns[i].frame = i
      add(parts.horns[i], "flame", 57 * side, -135)
    end
    if not lost.arms then
      parts.arms[i] = arm.assemble(self, side)
    end
  end
  if not lost.face then
    parts.face = { add(self, "mask", 0, -30) }
  end
  parts.jaw = add(self, "jaw", 0, JAW_Y)
end

-- Opens or shuts both fireboxes, and its jaw with them.
function body.gape(self, open)
  local parts = self.data
  parts.jaw:move{ to = { y = JAW_Y + (open and GAPE or 0), time = 0.3, ease = "out" } }
  local door = parts.doors[1]
  local goal = open and OPEN or SHUT
  if door and door.frame ~= goal then
    audio.play("base:shutter", { x = self.x })
  end
  while door and door.frame ~= goal do
    local frame = door.frame + (open and 1 or -1)
    for i, firebox in ipairs(parts.fireboxes) do
      parts.doors[i].frame = frame
      firebox:get("base:weak_point").open = frame > 2
    end
    wait(0.08)
  end
end

-- Goes to a place, and waits until it is there.
function body.travel(self, x, y, seconds)
  self:move{ to = { x = x, y = y, time = seconds, ease = "in_out" } }
  wait(seconds)
end

-- Passes over the ships, and comes down at another x. It marks its way, and its landing, before it takes either.
function body.cross(self, x)
  audio.play("base:whistle", { x = self.x, pitch = 0.6 })
  local overhead = warning.zone(world.width, SWEPT, { x = world.width / 2, y = SWEPT / 2 })
  body.travel(self, self.x, HOISTED_Y, 1.3)
  local landing = warning.zone(SWEPT, world.height - SWEPT, { x = x, y = (world.height + SWEPT) / 2 })
  if x == body.REAR_X then
    task(rear.warn, 780)
  end
  body.travel(self, x, HOISTED_Y, 2)
  overhead:destroy()
  body.travel(self, x, field.MIDDLE, 1)
  landing:destroy()
  fx.play("base:stamp", { x = x, y = self.y + 240, scale = 2 })
end

-- A phase can end in the middle of any attack, so the next begins by going back, over the ships if need be.
function body.come_home(self)
  if self.x < body.FRONT_X - 400 then
    body.cross(self, body.FRONT_X)
  else
    body.travel(self, body.FRONT_X, field.MIDDLE, 0.8)
  end
end

local function drop(part, side)
  fx.play("base:blast_big", part.position)
  local scrap = spawn("base:ironfounder_scrap", { at = part.position, angle = part.angle })
  scrap.sprite = part.sprite
  scrap.frame = part.frame
  scrap.tint = "#908088"
  scrap:move{ vx = 160 * side, vy = -360, ay = 1100, spin = 110 * side }
end

-- Loses the named lists of parts, for good.
function body.shed(self, ...)
  local parts = self.data
  self:move()
  for _, name in ipairs{ ... } do
    local shed = parts[name]
    parts[name] = {}
    parts.lost[name] = true
    for i, part in ipairs(shed) do
      drop(part.data.sledge or part, i == 1 and -1 or 1)
      part:destroy()
    end
  end
  if parts.lost.doors then
    for _, firebox in ipairs(parts.fireboxes) do
      firebox:get("base:weak_point").open = true
    end
  end
  fx.glare("#ffb06050", 0.4)
  wait(0.8)
end

function body.smoulder(self)
  while true do
    fx.play("base:smoulder", self.position + vec(math.random(-160, 160), math.random(-220, 160)))
    wait(0.3)
  end
end

return body
