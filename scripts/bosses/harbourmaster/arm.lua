-- One of the Harbourmaster's arms: a claw on a chain of joints. Points are measured from the boss's centre.

local damage = require("lib.damage")

local arm = {}

arm.SHOULDER = vec(-12, 186) -- of the lower arm; the upper is its mirror image
arm.GRIP = 78 -- from the wrist

local ELBOW, WRIST = vec(-30, 400), vec(-240, 290) -- at rest
local JOINTS = 14
local SHUT, AJAR, OPEN = 1, 2, 3 -- the claw's frames

define.entity("base:harbourmaster_joint", {
  sprite = "base:boss1_joint", team = "enemy", hitbox = { circle = 20 }, sensor = true, role = "obstacle", layer = 6,
  touches = { "player" }, on_touch = damage.ram,
})
define.entity("base:harbourmaster_claw", { sprite = "base:boss1_claw", frame = AJAR, flip_y = true, layer = 7 })
define.entity("base:harbourmaster_grip", {
  team = "enemy", hitbox = { circle = 50 }, role = "obstacle",
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

local function mirrored(point, side)
  return vec(point.x, point.y * side)
end

-- The joints lie on a curve from the shoulder to the wrist that bends toward the elbow. They all glide for the
-- same time with the same ease, so the chain holds together with no script running.
local function pose(limb, elbow, wrist, seconds, ease)
  local shoulder = mirrored(arm.SHOULDER, limb.side)
  for i, joint in ipairs(limb.joints) do
    local t = (i - 1) / JOINTS
    local at = shoulder * (1 - t) ^ 2 + elbow * (2 * t * (1 - t)) + wrist * t ^ 2
    joint:move{ to = { at = at, time = seconds, ease = ease } }
  end
  limb.claw:move{ to = { at = wrist, time = seconds, ease = ease } }
end

function arm.rest(limb, seconds)
  limb.claw.frame = AJAR
  limb.claw.angle = 180
  pose(limb, mirrored(ELBOW, limb.side), mirrored(WRIST, limb.side), seconds, "in_out")
end

function arm.assemble(boss, side)
  local limb = { side = side, joints = {} }
  for i = 1, JOINTS do
    limb.joints[i] = boss:attach(spawn("base:harbourmaster_joint"))
  end
  limb.claw = boss:attach(spawn("base:harbourmaster_claw"))
  limb.claw:attach(spawn("base:harbourmaster_grip"), { x = arm.GRIP, rotate = true })
  arm.rest(limb, 0)
  return limb
end

function arm.open(limb, angle)
  limb.claw.frame = OPEN
  limb.claw.angle = angle
end

-- Throws the wrist to a point, and waits until the claw snaps shut there.
function arm.lunge(limb, wrist, seconds)
  local halfway = (mirrored(WRIST, limb.side) + wrist) / 2
  pose(limb, halfway + vec(0, 60 * limb.side), wrist, seconds, "in")
  wait(seconds)
  limb.claw.frame = SHUT
end

-- Blows it apart, from the claw inward.
function arm.shed(limb)
  fx.play("base:blast_big", limb.claw.position)
  limb.claw:destroy()
  for i = JOINTS, 1, -1 do
    local joint = limb.joints[i]
    if i % 3 == 0 then
      fx.play("base:blast_small", joint.position)
      wait(0.08)
    end
    joint:destroy()
  end
end

return arm
