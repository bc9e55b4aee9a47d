-- The nest's parts, whose handles are in the boss's `data`: `heart` and `ribs`. The heart lies in a recess, where a
-- Moonlet can be left to work.

local damage = require("lib.damage")

local nest = {}

nest.STATION_X = 1690

local HEART_X = -36
local RIBS_X = -54
local SHUT, OPEN = 1, 4 -- the ribs' frames
local DIM = "#708078" -- the heart, while it cannot be hurt

define.entity("base:coilmother_ribs", { sprite = "base:boss2_ribs", frame = SHUT, layer = 3 })

define.entity("base:coilmother_heart", {
  sprite = "base:boss2_heart", team = "enemy", hitbox = { circle = 72 }, layer = 2, role = "obstacle", tint = DIM,
  components = { ["base:weak_point"] = { open = false } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

-- Unseen: the nest above and below the recess.
define.entity("base:coilmother_wall", {
  team = "enemy", role = "obstacle", hitbox = { box = { 380, 420 } },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

function nest.assemble(self)
  self.data.heart = self:attach(spawn("base:coilmother_heart"), { x = HEART_X })
  self.data.ribs = self:attach(spawn("base:coilmother_ribs"), { x = RIBS_X })
  for side = -1, 1, 2 do
    self:attach(spawn("base:coilmother_wall"), { x = 50, y = 330 * side })
  end
end

local function expose(heart, open)
  heart:get("base:weak_point").open = open
  heart.role = open and "weak_point" or "obstacle"
  heart.tint = open and "#ffffff" or DIM
end

local function slide_ribs(self, goal)
  local ribs = self.data.ribs
  while ribs.alive and ribs.frame ~= goal do
    ribs.frame = ribs.frame + (goal > ribs.frame and 1 or -1)
    expose(self.data.heart, ribs.frame > 2)
    wait(0.08)
  end
end

function nest.open(self)
  slide_ribs(self, OPEN)
end

function nest.shut(self)
  slide_ribs(self, SHUT)
end

-- It loses its ribs, so the heart is bare from now on.
function nest.break_open(self)
  local ribs = self.data.ribs
  for side = -1, 1, 2 do
    fx.play("base:splat_big", ribs.position + vec(-60, 120 * side))
  end
  ribs:destroy()
  expose(self.data.heart, true)
  wait(0.6)
end

return nest
