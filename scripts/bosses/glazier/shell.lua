-- The Glazier's shell: scales of ice that are shot away one by one, and grow back. A beam goes through them all.
-- None grows where a Moonlet is, so one that is lodged in the shell holds the way open.

local damage = require("lib.damage")
local difficulty = require("lib.difficulty")

local shell = {}

local HEALTH = 4
local RADIUS = 44
local WHOLE, CRACKED = 4, 5 -- frames; those before them are its growth
local FRAME_SECONDS = 0.2
local CLEARANCE = 110 -- from a ship or a Moonlet, within which a scale cannot grow
local TURN_SPEED = 24 -- degrees a second

-- Each arc is so many scales, so many degrees apart, about the boss's nose.
local SHIELD = { { radius = 285, count = 5, step = 16 }, { radius = 365, count = 6, step = 13 } }
local RING = { { radius = 330, count = 20, step = 18 } }

local function break_scale(self)
  fx.play("base:ice_break", self.position)
  self.sprite = nil
  self.hitbox = nil
end

local function has_room(self)
  return not world.nearest{ team = "player", near = { at = self.position, radius = CLEARANCE } }
end

local function grow_scale(self, seconds)
  wait(seconds)
  while not has_room(self) do
    wait(0.5)
  end
  self.sprite = "base:glazier_scale"
  for frame = 1, WHOLE do
    self.frame = frame
    wait(FRAME_SECONDS)
  end
  if self.data.boss:get("base:health").current > 0 then -- a dying boss harms nobody
    self:get("base:health").current = HEALTH
    self.hitbox = { circle = RADIUS }
  end
end

define.entity("base:glazier_shell", {})

define.entity("base:glazier_scale", {
  team = "enemy", layer = 5, touches = { "player" }, on_touch = damage.ram,
  components = { ["base:health"] = { current = 0, max = HEALTH, lingers = true } },
  on_hit = function(self, hit)
    damage.strike(self, hit)
    if self:get("base:health").current <= HEALTH / 2 then
      self.frame = CRACKED
    end
  end,
})

on("base:killed", function(target)
  if target.kind == "base:glazier_scale" then
    break_scale(target)
    target:task(grow_scale, target, difficulty.pick(6, 4, 3) / math.sqrt(difficulty.players()))
  end
end)

-- Returns the hub that carries the scales: a shield in front, or once the boss is bare, a ring.
function shell.grow(boss)
  local hub = boss:attach(spawn("base:glazier_shell"))
  hub.data.scales = {}
  for _, arc in ipairs(boss.data.bare and RING or SHIELD) do
    for i = 1, arc.count do
      local angle = 180 + arc.step * (i - (arc.count + 1) / 2)
      local scale = spawn("base:glazier_scale", { angle = angle, data = { boss = boss } })
      hub:attach(scale, { at = vec(arc.radius, 0):rotate(angle), rotate = true })
      table.insert(hub.data.scales, scale)
      scale:task(grow_scale, scale, 0.06 * #hub.data.scales)
    end
  end
  if boss.data.bare then
    hub:move{ spin = TURN_SPEED }
  end
  audio.play("base:ice_grow", { x = boss.x })
  return hub
end

function shell.shatter(hub)
  for _, scale in ipairs(hub.data.scales) do
    if scale.hitbox then
      break_scale(scale)
    end
  end
  hub:destroy()
end

return shell
