-- Flak: a shell is lobbed at a marked spot, and bursts there in a ring.

local difficulty = require("lib.difficulty")
local field = require("lib.field")

local flak = {}

local FUSE = 1.1
local FRAGMENTS = 10
local DUD_WITHIN = 130 -- it fires no ring if a ship is this close, and could not dodge it

define.entity("base:flak_shell", { sprite = "base:blast_small", frame = 2, scale = 2 / 3, layer = -2 })

define.entity("base:flak_mark", {
  sprite = "base:flak_mark", team = "enemy", layer = 6,
  run = function(self)
    wait(FUSE)
    fx.play("base:blast_small", self.position)
    local ship = field.nearest_ship(self)
    if not ship or field.distance(self, ship) > DUD_WITHIN then
      self:fire("base:orb", {
        count = FRAGMENTS, spread = 360, angle = math.random(360), speed = difficulty.pick(270, 330, 340),
      })
      if difficulty.pick(false, true, true) then
        self:fire("base:orb", { count = difficulty.pick(0, 9, 10), spread = 360, speed = 200 })
      end
    end
    self:destroy()
  end,
})

---Lobs a shell, and returns at once.
---@param from Vec
---@param to Vec
function flak.lob(from, to)
  local mark = spawn("base:flak_mark", to)
  local shell = mark:attach(spawn("base:flak_shell"), from - to)
  shell:move{ to = { x = 0, y = 0, time = FUSE, ease = "out" } }
  audio.play("base:enemy_shot_big", { x = from.x, pitch = 0.7 })
end

return flak
