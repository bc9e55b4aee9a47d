-- The Lamplighter's changes of form. Its `data` has the `form` that is built, all its `parts`, the `lamp`,
-- and the `jewels` that fire.

local field = require("lib.field")
local forms = require("bosses.lamplighter.forms")
local telegraph = require("lib.telegraph")

local body = {}

local STATION_X = 1500
local WIND_UP = 0.7
local CHANGE_BLASTS = 10
local CHANGE_SECONDS = 1.8

---Starts it toward a height.
---@param self Entity
---@param y number
---@param seconds number
function body.glide(self, y, seconds)
  self:move{ to = { x = STATION_X, y = y, time = seconds, ease = "in_out" } }
end

---Makes some of its parts glow, and waits until that is over.
---@param parts Entity[]
function body.warn(parts)
  audio.play("base:toll", { x = STATION_X, pitch = 1.5, volume = 0.6 })
  for _, part in ipairs(parts) do
    task(telegraph.glow, part, WIND_UP)
  end
  wait(WIND_UP)
end

---Waits until a form has been built.
---@param self Entity
---@param form integer
function body.await(self, form)
  while self.data.form ~= form do
    wait()
  end
  wait(0.6)
end

-- The old form bursts, and its larger parts tumble away.
local function shed(self)
  if self.data.lamp.alive then
    self.data.lamp:get("base:weak_point").open = false
  end
  body.glide(self, field.MIDDLE, CHANGE_SECONDS)
  for _ = 1, CHANGE_BLASTS do
    fx.play("base:blast_medium", self.position + vec(math.random(-200, 240), math.random(-280, 280)))
    wait(CHANGE_SECONDS / CHANGE_BLASTS)
  end
  fx.glare("#fff0d0c0", 0.8)
  fx.play("base:gilt_burst", self.position)
  for i, part in ipairs(self.data.parts) do
    if part.alive and part.kind == "base:lamplighter_ornament" then
      part:detach()
      part.layer = -3
      part.tint = "#685878"
      part:move{ vx = 90 * (i % 3) - 40, vy = -160, ay = 900, spin = i % 2 == 0 and 40 or -50 }
      part:task(function()
        wait(2)
        part:destroy()
      end)
    else
      part:destroy()
    end
  end
end

---Keeps its form the same as its phase. It is the boss's `run`, so a phase's end does not take the parts with it.
---@param self Entity
function body.live(self)
  local boss = self:get("base:boss")
  while true do
    local form = math.max(1, boss.phase)
    if self.data.form and self.data.form ~= form then
      shed(self)
    end
    self.data.jewels = {}
    self.data.parts = {}
    forms[form].build(self)
    self.data.form = form
    boss.title = forms[form].title
    while boss.phase <= form do
      wait_for("base:boss_phase")
    end
  end
end

return body
