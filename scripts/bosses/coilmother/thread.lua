-- She dives, and threads her whole length through the lair along a marked course. That leaves her heart unguarded.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local nest = require("bosses.coilmother.nest")
local serpent = require("bosses.coilmother.serpent")
local telegraph = require("lib.telegraph")

local START_X, DEPTH = 1330, 800 -- where she starts, and how far that is from the middle height
local SWING, HALF_WAVE = 340, 470 -- of the course
local SPEED = 680
local GAP = 7 / 60
local JOINTS = 16
local MARK_SPACING = 90
local SPIT_AFTER = 1
local WIND_UP = 0.5

-- The course from below, in points about MARK_SPACING apart: up, over, under, and up again out of the field.
local function plot()
  local keys = { { time = 0, x = 0, y = 0 } }
  for x = 2, 2.6 * HALF_WAVE, 2 do
    local turns = x / HALF_WAVE
    local ends = math.max(0, 1 - 2.2 * turns) ^ 2 - math.max(0, 2.2 * turns - 4.4) ^ 2
    local last = keys[#keys]
    local key = { x = -x, y = DEPTH * (ends - 1) - SWING * math.sin(math.pi * turns) }
    if field.distance(last, key) >= MARK_SPACING then
      key.time = last.time + field.distance(last, key) / SPEED
      keys[#keys + 1] = key
    end
  end
  return keys
end

local KEYS = plot()

define.path("base:coilmother_course", { keys = KEYS, smooth = true })
define.entity("base:coilmother_mark", {
  shape = { circle = 24, width = 9, color = "#ff5a4d" }, blink = true, layer = -JOINTS - 1,
})

local function mark_course(start, down)
  local warning_seconds = difficulty.pick(1.8, 1.2, 0.9)
  for _, key in ipairs(KEYS) do
    local at = start + vec(key.x, key.y * down)
    if at.y > 0 and at.y < world.height then
      local mark = spawn("base:coilmother_mark", at)
      mark:task(function()
        wait(warning_seconds + key.time)
        mark:destroy()
      end)
    end
  end
  audio.play("base:warning", { x = start.x })
  wait(warning_seconds)
end

local function swim(part, down)
  wait(part:follow("base:coilmother_course", { mirror = down < 0, face = true }))
  part:destroy()
end

local function spit(joint)
  wait(SPIT_AFTER)
  telegraph.glow(joint, WIND_UP)
  if field.fair_shot(joint) then
    joint:fire("base:orb", { aim = "player", count = difficulty.pick(1, 3, 3), spread = 36, speed = 360 })
  end
end

return function(self)
  serpent.sink(self)
  nest.open(self)
  self.data.from_above = not self.data.from_above
  local down = self.data.from_above and -1 or 1
  local start = vec(START_X, field.MIDDLE + DEPTH * down)
  mark_course(start, down)

  audio.play("base:serpent_roar", { x = START_X })
  local last = serpent.new_head(self, start)
  last:task(swim, last, down)
  for i = 1, JOINTS do
    wait(GAP)
    last = spawn("base:coilmother_joint", start)
    local size = math.min(1, (JOINTS + 3 - i) / 8) -- her tail tapers
    last.scale = size
    last.hitbox = { circle = last.hitbox.circle * size }
    last.layer = -i
    last:task(swim, last, down)
    if i % difficulty.pick(4, 3, 2) == 0 then
      last:task(spit, last)
    end
  end
  wait(KEYS[#KEYS].time * 0.7)
  serpent.rise(self)
end
