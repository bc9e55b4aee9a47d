-- What is left when a piece of the warship is destroyed: the piece falls away, and its stump burns.

local plan = require("stages.stage3.plan")

local wreckage = {}

local CHARRED = "#806860"
local FALL_SECONDS = 3

define.effect("base:hull_burst", {
  sound = "base:blast_big", shake = 7,
  particles = {
    { sprite = "base:smoke", count = 8, scatter = 90, delay = { 0.1, 0.5 }, drift = { -200, -20 } },
    {
      sprite = "base:scrap", count = 7, speed = { 200, 620 },
      life = { 0.7, 1.3 }, damping = 1, drift = { -160, 160 }, fade = true,
    },
    { sprite = "base:blast_big" },
    { sprite = "base:blast_medium", count = 3, scatter = 90, delay = { 0.08, 0.35 } },
    { sprite = "base:spark", count = 18, speed = { 300, 1000 }, damping = 3 },
  },
})

define.entity("base:wreck", { sprite = "base:wreck", layer = -4, components = { ["base:fitting"] = {} } })

define.entity("base:falling_piece", {
  layer = -3, tint = CHARRED,
  run = function(self)
    self:move{ vx = -200, vy = -90, ay = 620, spin = math.random(-140, -50) }
    for _ = 1, FALL_SECONDS / 0.3 do
      fx.play("base:smoulder", self.position)
      wait(0.3)
    end
    self:destroy()
  end,
})

---Sends a charred, harmless copy of an entity tumbling out of the field.
---@param piece Entity
function wreckage.drop(piece)
  local copy = spawn("base:falling_piece", { at = piece.position, angle = piece.angle })
  copy.sprite = piece.sprite
  copy.frame = 1
  copy.flip_y = piece.flip_y
end

on("base:killed", function(target)
  local fitting = target:get("base:fitting")
  local ship = target.parent
  local place = fitting and plan.FITTINGS[fitting.index]
  if not (place and ship) then
    return
  end
  ship.data.wrecked[fitting.index] = true
  wreckage.drop(target)
  local astern = place.id == "base:engine"
  local wreck = spawn("base:wreck", { angle = astern and -90 or 0 })
  wreck.flip_y = place.hangs or false
  ship:attach(wreck, { x = (astern and 6 or place.column) * plan.CELL, y = place.row * plan.CELL })
end)

return wreckage
