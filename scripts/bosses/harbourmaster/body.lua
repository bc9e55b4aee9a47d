-- The Harbourmaster's parts, whose handles are in its `data`: `eye`, `shutter`, `cannons` and `arms`.

local arm = require("bosses.harbourmaster.arm")
local damage = require("lib.damage")
local field = require("lib.field")

local body = {}

body.STATION_X = 1560
body.EYE_X = -120

local HIGHEST, LOWEST = 340, 700 -- of its centre
local SHUT, OPEN = 1, 5 -- the shutter's frames
local SIDES = { -1, 1 }

define.entity("base:harbourmaster_thruster", { sprite = "base:boss1_thruster", layer = 1 })
define.entity("base:harbourmaster_shutter", { sprite = "base:boss1_shutter", frame = SHUT, layer = 4 })
define.entity("base:harbourmaster_cannon", {
  sprite = "base:boss1_cannon", team = "enemy", frame = 1, flip_y = true, layer = 5,
})

define.entity("base:harbourmaster_eye", {
  sprite = "base:boss1_eye", team = "enemy", hitbox = { circle = 66 }, layer = 3, role = "weak_point",
  components = { ["base:weak_point"] = { open = false } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

-- A hitbox is one box or circle, so these unseen ones fill out the hull's shape.
define.entity("base:harbourmaster_plate", {
  team = "enemy", role = "obstacle", hitbox = { box = { 130, 110 } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

function body.assemble(self)
  local parts = self.data
  parts.eye = self:attach(spawn("base:harbourmaster_eye"), { x = body.EYE_X })
  parts.shutter = self:attach(spawn("base:harbourmaster_shutter"), { x = body.EYE_X })
  parts.arms = {}
  parts.cannons = {}
  for i, side in ipairs(SIDES) do
    self:attach(spawn("base:harbourmaster_thruster"), { x = 234, y = 102 * side })
    self:attach(spawn("base:harbourmaster_plate"), { x = -150, y = 140 * side })
    self:attach(spawn("base:harbourmaster_plate"), { x = 160, y = 80 * side })
    parts.cannons[i] = self:attach(spawn("base:harbourmaster_cannon", { angle = 180 }), { x = -144, y = 132 * side })
    if not parts.broken then
      parts.arms[i] = arm.assemble(self, side)
    end
  end
end

-- Starts it toward a height, as near as the hull has room for.
function body.glide(self, y, seconds)
  self:move{ to = { x = body.STATION_X, y = math.max(HIGHEST, math.min(y, LOWEST)), time = seconds, ease = "in_out" } }
end

local function slide_shutter(self, goal)
  local shutter = self.data.shutter
  if not shutter.alive or shutter.frame == goal then
    return
  end
  audio.play("base:shutter", { x = self.x })
  while shutter.frame ~= goal do
    shutter.frame = shutter.frame + (goal > shutter.frame and 1 or -1)
    self.data.eye:get("base:weak_point").open = shutter.frame > 2
    wait(0.07)
  end
end

function body.open_eye(self)
  slide_shutter(self, OPEN)
end

function body.shut_eye(self)
  slide_shutter(self, SHUT)
end

-- A phase can end in the middle of any attack, so the next begins by putting everything back.
function body.recoil(self)
  body.glide(self, field.MIDDLE, 1.2)
  for _, cannon in ipairs(self.data.cannons) do
    cannon.frame = 1
    cannon.angle = 180
  end
  for _, limb in ipairs(self.data.arms) do
    arm.rest(limb, 0.8)
  end
  body.shut_eye(self)
  wait(1)
end

local function smoulder(self)
  while true do
    fx.play("base:smoulder", self.position + vec(math.random(-100, 160), math.random(-200, 200)))
    wait(0.2)
  end
end

-- It loses its arms, its plating and the shutter, so the eye stays open from now on.
function body.break_open(self)
  local parts = self.data
  if not parts.broken then
    body.recoil(self)
    for _, limb in ipairs(parts.arms) do
      arm.shed(limb)
    end
    parts.broken = true
    parts.arms = {}
    fx.glare("#ffb06060", 0.4)
    fx.play("base:blast_big", parts.eye.position)
  end
  self.sprite = "base:boss1_hull_broken"
  parts.shutter:destroy()
  parts.eye:get("base:weak_point").open = true
  task(smoulder, self)
  wait(0.6)
end

return body
