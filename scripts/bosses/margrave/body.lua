-- The citadel's parts, whose handles are in its `data`: `reactor`, `bridge`, `doors` and `guns`.

local damage = require("lib.damage")
local field = require("lib.field")
local warship = require("stages.stage3.warship")
local wreckage = require("stages.stage3.wreckage")

local body = {}

body.STATION_X, body.SEATED_Y = 1500, 660

local HIGHEST, LOWEST = 330, 740 -- of its centre
local REACTOR_X = -42
local DOOR_X = -228
local DOOR_SHUT = 42
local DOOR_OPEN = 120
local DOOR_SECONDS = 0.5
local SIDES = { -1, 1 }
local BURNT_OUT = "#706068"

local function solid(def)
  def.team = "enemy"
  def.role = def.role or "obstacle"
  def.touches = { "player" }
  def.on_hit = def.on_hit or damage.strike
  def.on_touch = damage.ram
  return def
end

define.entity("base:margrave_reactor", solid{
  sprite = "base:reactor", hitbox = { circle = 63 }, layer = 3,
  components = { ["base:weak_point"] = {} },
  on_hit = function(self, hit)
    -- A beam pierces the shut doors, but only what is inside them counts.
    if self.role == "weak_point" or hit.source.kind == "base:moonlet" then
      damage.strike(self, hit)
    end
  end,
})

define.entity("base:margrave_bridge", solid{
  sprite = "base:bridge", hitbox = { box = { 220, 120 } }, layer = 1, role = "weak_point",
  components = { ["base:weak_point"] = {} },
})

define.entity("base:margrave_door", solid{ sprite = "base:reactor_door", hitbox = { box = { 54, 84 } }, layer = 1 })
define.entity("base:margrave_gunhouse", { sprite = "base:battery", layer = 1 })
define.entity("base:margrave_flame", { sprite = "base:pilot_flame", flip_x = true, layer = 1 })

-- A hitbox is one box or circle, so these unseen ones fill out the shape around the recess.
define.entity("base:margrave_jaw", solid{ hitbox = { box = { 230, 108 } } })
define.entity("base:margrave_back", solid{ hitbox = { box = { 210, 420 } } })

local function light_engines(self)
  for y = -93, 93, 93 do
    self:attach(spawn("base:margrave_flame"), { x = 294, y = y })
  end
end

local function burn_out(bridge)
  bridge.tint = BURNT_OUT
  bridge.frame = 1
  bridge.role = "obstacle"
  bridge:get("base:weak_point").open = false
end

function body.assemble(self)
  local parts = self.data
  parts.reactor = self:attach(spawn("base:margrave_reactor"), { x = REACTOR_X })
  parts.guns = {}
  parts.doors = {}
  self:attach(spawn("base:margrave_back"), { x = 155 })
  for i, side in ipairs(SIDES) do
    self:attach(spawn("base:margrave_jaw"), { x = -160, y = 126 * side })
    if not parts.broken then
      parts.doors[i] = self:attach(spawn("base:margrave_door"), { x = DOOR_X, y = DOOR_SHUT * side })
      local house = self:attach(spawn("base:margrave_gunhouse"), { x = -120, y = 219 * side })
      parts.guns[i] = house:attach(spawn("base:barrels", { angle = 180 }), { x = -6, y = 6 * side })
      parts.doors[i].flip_y = side > 0
      house.flip_y = side > 0
      parts.guns[i].flip_y = true
    end
  end
  if parts.broken then
    self.sprite = "base:citadel_broken"
    parts.reactor.role = "weak_point"
  else
    parts.bridge = self:attach(spawn("base:margrave_bridge"), { x = 54, y = -336 })
  end
  if parts.free then
    light_engines(self)
  end
  if parts.free and not parts.broken then
    burn_out(parts.bridge)
  end
end

-- Starts it toward a height, as near as it has room for.
function body.glide(self, y, seconds)
  self:move{ to = { x = body.STATION_X, y = math.max(HIGHEST, math.min(y, LOWEST)), time = seconds, ease = "in_out" } }
end

local function slide_doors(self, gap, role)
  audio.play("base:shutter", { x = self.x })
  self.data.reactor.role = role
  for i, door in ipairs(self.data.doors) do
    door:move{ to = { y = gap * SIDES[i], time = DOOR_SECONDS, ease = "in_out" } }
  end
  wait(DOOR_SECONDS)
end

function body.open_doors(self)
  slide_doors(self, DOOR_OPEN, "weak_point")
end

function body.shut_doors(self)
  slide_doors(self, DOOR_SHUT, "obstacle")
end

-- The bridge burns out, the hull sinks, and the citadel flies on its own engines.
function body.tear_free(self)
  local parts = self.data
  if parts.free then
    return
  end
  parts.free = true
  burn_out(parts.bridge)
  for _, barrels in ipairs(parts.guns) do -- the last phase may have ended in the middle of a salvo
    barrels:move()
    barrels.frame = 1
  end
  fx.play("base:hull_burst", parts.bridge.position)
  fx.glare("#ffb06060", 0.4)
  warship.scuttle()
  self:task(light_engines, self)
  body.glide(self, field.MIDDLE, 2.5)
  wait(2.5)
end

local function shed(part)
  fx.play("base:hull_burst", part.position)
  wreckage.drop(part)
  part:destroy()
end

local function smoulder(self)
  while true do
    fx.play("base:smoulder", self.position + vec(math.random(-140, 200), math.random(-200, 200)))
    wait(0.3)
  end
end

-- It loses its bridge, its guns and its doors, so the reactor lies open from now on.
function body.break_open(self)
  local parts = self.data
  if not parts.broken then
    body.tear_free(self)
    shed(parts.bridge)
    for i in ipairs(SIDES) do
      shed(parts.doors[i])
      shed(parts.guns[i].parent)
    end
    parts.broken = true
    parts.guns = {}
    parts.doors = {}
    self.sprite = "base:citadel_broken"
    parts.reactor.role = "weak_point"
  end
  task(smoulder, self)
  body.glide(self, field.MIDDLE, 1.2)
  wait(1.2)
end

return body
