-- The serpent's parts, whose handles are in the boss's `data`: `head`, `snout`, `throat` and `neck`. She rears from
-- a pit below the field. Points are measured from the nest's centre.

local damage = require("lib.damage")

local serpent = {}

serpent.REST = vec(-450, -60)
serpent.SNOUT = 200 -- from the head's pivot
serpent.THROAT = 108

local PIT = vec(-330, 640)
local SUNK = vec(-330, 900)
local JOINTS = 15
local SWAY = 14
local SWAY_SECONDS = 2
local SHUT, AGAPE, UNMASKED = 1, 4, 4 -- the head's frames, and what its second row adds to them

local function part(id, def)
  def.team = "enemy"
  def.role = "obstacle"
  def.touches = { "player" }
  def.on_hit = damage.strike
  def.on_touch = damage.ram
  define.entity(id, def)
end

part("base:coilmother_head", { sprite = "base:boss2_head", hitbox = { circle = 76 }, flip_y = true, layer = 6 })
part("base:coilmother_snout", { hitbox = { circle = 48 } })
part("base:coilmother_throat", {
  hitbox = { circle = 62 }, layer = 7, components = { ["base:weak_point"] = { open = false } },
})
part("base:coilmother_joint", {
  sprite = "base:boss2_segment", hitbox = { circle = 54 }, sensor = true, flip_y = true, layer = 5,
})

-- Returns a head with its jaws shut, and its snout.
function serpent.new_head(self, at)
  local head = spawn("base:coilmother_head", { at = at, angle = 180 })
  head.frame = SHUT + (self.data.unmasked and UNMASKED or 0)
  local snout = head:attach(spawn("base:coilmother_snout"), { x = serpent.SNOUT, rotate = true })
  return head, snout
end

function serpent.assemble(self)
  local parts = self.data
  parts.neck = {}
  for i = 1, JOINTS do
    parts.neck[i] = self:attach(spawn("base:coilmother_joint", { angle = 270 }), SUNK)
  end
  parts.head, parts.snout = serpent.new_head(self, SUNK)
  self:attach(parts.head, SUNK)
  -- A weak point hurts its parent, so the throat is the nest's child, and is moved along with the head.
  parts.throat = self:attach(spawn("base:coilmother_throat"), SUNK)
  parts.gape = SHUT
end

-- Returns a point of the S that the neck makes from the pit to the back of the head: a cubic Bezier curve.
local function curve(head, t)
  if head == SUNK then
    return SUNK + vec(0, 900 * (1 - t))
  end
  local bulge = vec(PIT.x - 330, (PIT.y + head.y) / 2)
  local nape = head + vec(480, 40)
  local rest = 1 - t
  return PIT * rest ^ 3 + bulge * (3 * t * rest ^ 2) + nape * (3 * t ^ 2 * rest) + head * t ^ 3
end

local function glide(entity, at, angle, seconds, ease)
  local turn = (angle - entity.angle + 180) % 360 - 180
  entity:move{ to = { at = at, time = seconds, ease = ease }, spin = turn / seconds }
end

-- Takes the head to a point and an angle, and waits until it is there. Every part glides for the same time with the
-- same ease, so she holds together with no script running.
function serpent.pose(self, at, angle, seconds, ease)
  local parts = self.data
  ease = ease or "in_out"
  for i, joint in ipairs(parts.neck) do
    local here, onward = curve(at, (i - 1) / JOINTS), curve(at, i / JOINTS)
    glide(joint, here, (onward - here):angle(), seconds, ease)
  end
  glide(parts.head, at, angle, seconds, ease)
  local throat = at + vec(serpent.THROAT, 0):rotate(angle)
  parts.throat:move{ to = { at = throat, time = seconds, ease = ease } }
  wait(seconds)
  for i, joint in ipairs(parts.neck) do
    joint:move{ wave = { amplitude = SWAY * i / JOINTS, period = SWAY_SECONDS } }
  end
  parts.head:move{ wave = { amplitude = SWAY, period = SWAY_SECONDS } }
  parts.throat:move{ wave = { amplitude = SWAY, period = SWAY_SECONDS } }
end

local function work_jaws(self, goal)
  local parts = self.data
  while parts.gape ~= goal do
    parts.gape = parts.gape + (goal > parts.gape and 1 or -1)
    parts.head.frame = parts.gape + (parts.unmasked and UNMASKED or 0)
    local open = parts.gape > 2
    parts.throat:get("base:weak_point").open = open
    parts.throat.role = open and "weak_point" or "obstacle"
    parts.snout.sensor = open
    parts.throat.sprite = parts.gape == AGAPE and "base:boss2_gland" or nil
    wait(0.05)
  end
end

function serpent.open_jaws(self)
  work_jaws(self, AGAPE)
end

function serpent.shut_jaws(self)
  work_jaws(self, SHUT)
end

function serpent.sink(self)
  serpent.shut_jaws(self)
  serpent.pose(self, SUNK, 250, 1, "in")
end

function serpent.rise(self)
  for _ = 1, 3 do
    fx.play("base:tremor", { x = self.x + PIT.x, y = world.height - 60, angle = 270 })
    wait(0.25)
  end
  audio.play("base:serpent_roar", { x = self.x })
  serpent.pose(self, serpent.REST, 180, 1.1, "out")
end

-- She loses her horns and her mask of bone.
function serpent.unmask(self)
  local parts = self.data
  serpent.pose(self, serpent.REST, 205, 1)
  if not parts.unmasked then
    parts.unmasked = true
    parts.head.frame = parts.gape + UNMASKED
    fx.glare("#9cf0a050", 0.4)
    fx.play("base:splat_big", parts.head.position - vec(120, 80))
    fx.play("base:blast_big", parts.head.position - vec(0, 60))
    audio.play("base:serpent_roar", { x = self.x, pitch = 1.2 })
  end
  serpent.open_jaws(self)
end

-- She rears for the last time, and bursts from the pit up.
function serpent.perish(self)
  wait(0.05) -- until the last phase's tasks have been cancelled
  if not self.alive then
    return
  end
  local parts = self.data
  audio.play("base:serpent_roar", { x = self.x, pitch = 0.75 })
  self:task(function()
    serpent.open_jaws(self)
    serpent.pose(self, vec(-480, -120), 225, 0.8)
    for _, joint in ipairs(parts.neck) do
      fx.play("base:splat", { at = joint.position, scale = 2 })
      joint:destroy()
      wait(0.12)
    end
    fx.play("base:splat_big", { at = parts.head.position - vec(60, 60), scale = 2 })
    parts.head:destroy()
    parts.throat:destroy()
  end)
end

return serpent
