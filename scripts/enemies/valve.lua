-- The valve: two toothed lips that shut a passage nine cells high, over and over. It is the eye on the wall in front
-- of them that is the enemy: kill that, and they burst.

local banner = require("lib.banner")
local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local field = require("lib.field")

local PASSAGE = 9 * 48
local FOOTING = 30
local SETBACK = 144 -- from the eye to the lips
local LIP_LENGTH, TEETH = 252, 42 -- and how much of that shows while it is open
local TRAVEL = PASSAGE / 2 - TEETH + 12
local OPEN, WIND_UP, SNAP, SHUT, PART = 1.6, 0.7, 0.3, 0.8, 0.6 -- seconds
local SLACK, CLENCHED = 1, 2 -- a lip's frames

-- One bite of the lower lip. It gapes a little wider first, as a warning.
define.path("base:valve_bite", {
  keys = {
    { time = 0, y = 0 },
    { time = OPEN, y = 0 },
    { time = OPEN + WIND_UP, y = 18, ease = "out" },
    { time = OPEN + WIND_UP + SNAP, y = -TRAVEL, ease = "in" },
    { time = OPEN + WIND_UP + SNAP + SHUT, y = -TRAVEL },
    { time = OPEN + WIND_UP + SNAP + SHUT + PART, y = 0, ease = "in_out" },
  },
})

define.entity("base:valve_lip", {
  sprite = "base:valve_lip", frame = SLACK, team = "enemy", hitbox = { box = { 120, LIP_LENGTH - 24 } },
  role = "obstacle", layer = -6, touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

local function middle_of(self)
  return (PASSAGE / 2 - FOOTING) * (self.flip_y and 1 or -1)
end

local function bite(self, lips, pace)
  for _, lip in ipairs(lips) do
    lip.frame = SLACK
    lip:follow("base:valve_bite", { mirror = lip.flip_y, speed = pace })
  end
  wait(OPEN / pace)
  for _, lip in ipairs(lips) do
    lip.frame = CLENCHED
    lip:flash("#ff8fd0", WIND_UP / pace)
  end
  wait((WIND_UP + SNAP) / pace)
  fx.play("base:chomp", self.position + vec(SETBACK, middle_of(self)))
  wait((SHUT + PART) / pace + 0.05)
end

define.enemy("base:valve", {
  sprite = "base:nerve", hitbox = { circle = 38 }, health = 20, score = 1000, blast = "base:splat",
  components = { ["base:footing"] = { height = FOOTING } },
  run = function(self)
    wait() -- until the ground has set it the right way up
    local lips = {}
    for i, side in ipairs{ 1, -1 } do
      local y = middle_of(self) + side * (PASSAGE / 2 + LIP_LENGTH / 2 - TEETH)
      lips[i] = self:attach(spawn("base:valve_lip"), { x = SETBACK, y = y })
      lips[i].flip_y = side < 0
    end
    while true do
      if field.contains(self) then
        banner.teach("Slip through between bites, or shoot the eye beside the jaws")
      end
      bite(self, lips, difficulty.pick(0.75, 1, 1.25))
    end
  end,
  on_killed = function(self)
    for side = -1, 1, 2 do
      fx.play("base:splat_big", self.position + vec(SETBACK, middle_of(self) + side * PASSAGE / 3))
    end
  end,
})
