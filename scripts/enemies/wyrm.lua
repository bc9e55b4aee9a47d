-- The wyrm: a serpent whose bones follow its head along a path. Shoot the flesh off a bone, and ships can pass there.
-- Kill the head, and the rest bursts. spawn(id, { data = { path = "base:wyrm_arch", mirror = true, length = 12 } })

local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local SPEED = 420
local GAP = 8 / 60 -- seconds between bones: whole ticks, so that they are evenly spaced
local LENGTH = 14
local WIND_UP = 0.5
local LAYER = -8 -- behind terrain, which it burrows through

-- Times a list of x, y by the distances between them, so that the body neither stretches nor bunches.
local function route(id, points)
  local keys = { { time = 0, x = 0, y = 0 } }
  for i = 1, #points, 2 do
    local last = keys[#keys]
    local key = { x = points[i], y = points[i + 1] }
    key.time = last.time + field.distance(last, key) / SPEED
    keys[#keys + 1] = key
  end
  define.path(id, { keys = keys, smooth = true })
end

-- From the right, at the middle height: a slalom, and a figure of eight.
route("base:wyrm_slalom", {
  -260, -150, -480, -150, -760, 150, -980, 150, -1260, -150, -1480, -150, -1760, 150, -1980, 150, -2400, -150,
})
route("base:wyrm_knot", {
  -300, 0, -700, 200, -1000, 220, -1180, 0, -1000, -220, -760, -160, -520, 160, -330, 130, -290, -90, -500, -230,
  -900, -100, -1300, 180, -1650, 160, -2000, -100, -2400, -100,
})
-- From under the floor: an arch back into it, and a spiral into the ceiling.
route("base:wyrm_arch", { -20, -380, -160, -690, -450, -810, -740, -690, -880, -380, -900, 200 })
route("base:wyrm_spiral", {
  0, -450, -130, -780, -430, -870, -660, -670, -560, -420, -330, -420, -290, -640, -560, -760, -900, -640,
  -1130, -800, -1200, -1500,
})

define.entity("base:wyrm_bone", {
  sprite = "base:wyrm_bone", layer = LAYER, components = { ["base:transient"] = {} },
  run = function(self)
    wait(self.data.delay)
    self:follow(self.data.path or "base:wyrm_slalom", { mirror = self.data.mirror, face = true })
  end,
})

define.enemy("base:wyrm_segment", {
  sprite = "base:wyrm_segment", hitbox = { circle = 32 }, health = 5, score = 100, layer = LAYER + 1,
  blast = "base:splat",
})

local function grow(self)
  local body = {}
  for i = 1, self.data.length or LENGTH do
    local course = { path = self.data.path, mirror = self.data.mirror, delay = i * GAP }
    local bone = spawn("base:wyrm_bone", { at = self.position, data = course })
    body[i] = { bone = bone, flesh = bone:attach(spawn("base:wyrm_segment"), { rotate = true }) }
  end
  return body
end

local function spit(segment)
  telegraph.glow(segment, WIND_UP)
  if field.fair_shot(segment) then
    segment:fire("base:orb", { aim = "player", speed = difficulty.pick(340, 410, 440) })
  end
end

-- From head to tail, some of the segments that it still has fire in turn.
local function fire_segments(body)
  for i = 1, #body, difficulty.pick(4, 3, 2) do
    local flesh = body[i].flesh
    if flesh.alive and field.fair_shot(flesh) then
      flesh:task(spit, flesh)
    end
    wait(0.15)
  end
end

define.enemy("base:wyrm", {
  sprite = "base:wyrm_head", hitbox = { circle = 42 }, health = 40, score = 2000, layer = LAYER + 2,
  blast = "base:splat_big",
  threat = 12,
  run = function(self)
    if not self.data.body then -- after a reload it has one, and is on its way
      self.data.body = grow(self)
      self:follow(self.data.path or "base:wyrm_slalom", { mirror = self.data.mirror, face = true })
    end
    while true do
      wait(1.2)
      fire_segments(self.data.body)
    end
  end,
  on_killed = function(self, blow)
    for _, part in ipairs(self.data.body) do
      wait(0.06)
      damage.deal(part.flesh, { amount = 1000, source = blow.source })
      part.bone:destroy()
    end
  end,
})
