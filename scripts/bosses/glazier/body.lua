-- The Glazier's parts, whose handles are in its `data`: `heart`, `crown`, `shell`, and pairs of `legs`.

local damage = require("lib.damage")
local field = require("lib.field")
local shell = require("bosses.glazier.shell")

local body = {}

body.STATION_X = 1480

local HIGHEST, LOWEST = 380, 650 -- of its centre
local HEART_X = -108
local CROWN_X = 186
local LEG_Y = 210 -- from its centre to that of a leg's sprite
local FORE = 1
local MID = 2
local HIND = 3

-- `x` is of the hip, and `shin` is where the leg can be touched, from the centre of its sprite.
local LEGS = {
  { name = "foreleg", x = -42, shin = { x = -125, y = 28 } },
  { name = "midleg", x = 12, shin = { x = -70, y = -50 } },
  { name = "hindleg", x = 66, shin = { x = 105, y = -40 } },
}

local function armour(def)
  def.team = "enemy"
  def.role = def.role or "obstacle"
  def.touches = { "player" }
  def.on_hit = damage.strike
  def.on_touch = damage.ram
  return def
end

define.entity("base:glazier_crown", armour{ sprite = "base:glazier_crown", hitbox = { circle = 150 }, layer = 2 })
define.entity("base:glazier_shin", armour{ hitbox = { box = { 170, 54 } } })
define.entity("base:glazier_jaw", armour{ hitbox = { box = { 130, 44 } } })
define.entity("base:glazier_heart", armour{
  sprite = "base:glazier_heart", hitbox = { circle = 56 }, layer = 4, role = "weak_point",
  components = { ["base:weak_point"] = {} },
})
for _, leg in ipairs(LEGS) do
  define.entity("base:glazier_" .. leg.name, { sprite = "base:glazier_" .. leg.name, layer = 2 })
end

local function grow_legs(self, leg)
  local pair = {}
  for i, side in ipairs{ -1, 1 } do
    pair[i] = self:attach(spawn("base:glazier_" .. leg.name), { x = leg.x, y = LEG_Y * side })
    pair[i].flip_y = side > 0
    pair[i].data.shin = pair[i]:attach(spawn("base:glazier_shin"), { x = leg.shin.x, y = -leg.shin.y * side })
  end
  return pair
end

function body.assemble(self)
  local parts = self.data
  parts.lost = parts.lost or {}
  parts.heart = self:attach(spawn("base:glazier_heart"), { x = HEART_X })
  for side = -1, 1, 2 do
    self:attach(spawn("base:glazier_jaw"), { x = -150, y = 84 * side })
  end
  if parts.bare then
    self.sprite = "base:glazier_body_bare"
  else
    parts.crown = self:attach(spawn("base:glazier_crown"), { x = CROWN_X })
  end
  parts.legs = {}
  for place, leg in ipairs(LEGS) do
    parts.legs[place] = parts.lost[leg.name] and {} or grow_legs(self, leg)
  end
  parts.shell = shell.grow(self)
end

-- Returns the two legs with which it attacks, the upper first.
function body.forelegs(self)
  return self.data.legs[FORE]
end

-- Starts it toward the other side of the middle.
function body.sway(self, seconds)
  local y
  if self.y > field.MIDDLE then
    y = math.random(HIGHEST, field.MIDDLE - 60)
  else
    y = math.random(field.MIDDLE + 60, LOWEST)
  end
  self:move{ to = { x = body.STATION_X, y = y, time = seconds, ease = "in_out" } }
end

local function shed_legs(self, place)
  self.data.lost[LEGS[place].name] = true
  for _, leg in ipairs(self.data.legs[place]) do
    local side = leg.flip_y and 1 or -1
    fx.play("base:blast_medium", { x = leg.x, y = leg.y - 100 * side })
    leg.data.shin:destroy()
    leg:detach()
    leg:add("base:transient")
    leg:move{ vx = 60, vy = 120 * side, ay = 260 * side, spin = -90 * side }
  end
  self.data.legs[place] = {}
end

local function recoil(self)
  self:move{ to = { x = body.STATION_X + 90, y = field.MIDDLE, time = 1, ease = "out" } }
  wait(1.2)
end

function body.lose_hindlegs(self)
  shed_legs(self, HIND)
  recoil(self)
end

-- Its crown shatters, and the pieces close about it in a ring that turns.
function body.lose_crown(self)
  local parts = self.data
  if not parts.bare then
    parts.bare = true
    self.sprite = "base:glazier_body_bare"
    fx.play("base:shatter_big", parts.crown.position)
    fx.glare("#c8c0f060", 0.4)
    parts.crown:destroy()
    shed_legs(self, MID)
    shell.shatter(parts.shell)
    parts.shell = shell.grow(self)
  end
  recoil(self)
end

return body
