-- The tendril: a barbed whip that sweeps from an eye in the wall. Shots at the eye or at the tip kill it.

local damage = require("lib.damage")
local difficulty = require("lib.difficulty")

local BEADS = 10
local SPACING = 36
local SWING, PERIOD = 58, 3.6 -- degrees to each side, and seconds
local LAG = 13 -- degrees of the cycle by which each bead trails the last, which makes it whip
local KEYS = 16

-- Where a bead of a hanging tendril is, at a share of the cycle.
local function bead_at(number, share)
  local at = vec(0, 0)
  for i = 1, number do
    local swing = SWING * math.min(1, i / 4) * math.cos(math.rad(360 * share - LAG * i))
    at = at + vec(0, SPACING):rotate(-swing)
  end
  return at
end

-- Each bead has a looping path of its own, so the whole sweep is sent once and no script runs.
local sweeps = {}
for number = 1, BEADS do
  local keys = {}
  for key = 0, KEYS do
    keys[key + 1] = { time = PERIOD * key / KEYS, at = bead_at(number, key / KEYS) }
  end
  sweeps[number] = define.path("base:tendril_sweep" .. number, { keys = keys, smooth = true, loop = true })
end

define.entity("base:tendril_bead", {
  sprite = "base:tendril_bead", team = "enemy", hitbox = { circle = 17 }, sensor = true, role = "obstacle", layer = -1,
  touches = { "player" }, on_touch = damage.ram,
})

define.entity("base:tendril_tip", {
  sprite = "base:tendril_tip", team = "enemy", hitbox = { circle = 32 }, components = { ["base:weak_point"] = {} },
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

define.enemy("base:tendril", {
  sprite = "base:nerve", hitbox = { circle = 38 }, health = 16, score = 600, blast = "base:splat_big",
  components = { ["base:footing"] = { height = 30 } },
  run = function(self)
    wait() -- until the ground has set it the right way up
    local length = difficulty.pick(BEADS - 3, BEADS - 1, BEADS)
    local pace = difficulty.pick(0.8, 1, 1.2)
    for number = 1, length do
      local at = bead_at(number, 0)
      local bead = spawn(number == length and "base:tendril_tip" or "base:tendril_bead")
      bead.flip_y = not self.flip_y
      self:attach(bead, self.flip_y and at or vec(at.x, -at.y))
      bead:follow(sweeps[number], { mirror = not self.flip_y, speed = pace })
    end
  end,
  on_killed = function(self)
    local link = vec(0, self.flip_y and SPACING or -SPACING)
    for number = 3, BEADS, 3 do
      fx.play("base:splat_small", self.position + link * number)
      wait(0.07)
    end
  end,
})
