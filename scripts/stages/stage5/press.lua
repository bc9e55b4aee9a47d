-- The press: lights its lamps, shades the place where it will land, and slams six cells down (or, from a floor, up).
-- Its ram is terrain, so it stops shots, lasers and the Moonlet as a wall does.

local field = require("lib.field")
local rhythm = require("stages.stage5.rhythm")
local terrain = require("lib.terrain")
local warning = require("stages.stage5.warning")

local WIDTH = 192
local LENGTH = 384
local STROKE = 288
local FACE = 168 -- from the housing's centre to the face of the raised ram
local WARNS, FALLS, LANDS = 1.3, 2.05, 2.2 -- times on its path
local DARK = 1
local LIT = 2

define.path("base:press_stroke", {
  loop = true,
  keys = {
    { time = 0, y = 0 },
    { time = WARNS, y = 0 },
    { time = FALLS, y = -24, ease = "out" },
    { time = LANDS, y = STROKE, ease = "in" },
    { time = 2.45, y = STROKE },
    { time = rhythm.CYCLE, y = 0, ease = "in_out" },
  },
})

local function define_ram(id, map)
  define.terrain(id, { tiles = { ["#"] = {} }, map = map })
  return define.entity(id, { terrain = id, on_hit = terrain.ricochet })
end

local FALLING = define_ram("base:ram_down", { ".##.", ".##.", ".##.", ".##.", ".##.", ".##.", "####", "####" })
local RISING = define_ram("base:ram_up", { "####", "####", ".##.", ".##.", ".##.", ".##.", ".##.", ".##." })

define.entity("base:ram_picture", { sprite = "base:press_ram", layer = -6 })

define.entity("base:press", {
  sprite = "base:press_housing", frame = DARK, layer = -4,
  components = { ["base:footing"] = { height = -72 } }, -- it is sunk into the wall
  run = function(self)
    local hangs = self.data.hangs
    local down = hangs and 1 or -1
    self.flip_y = not hangs
    local ram = spawn(hangs and FALLING or RISING)
    self:attach(ram, { x = -WIDTH / 2, y = hangs and FACE - LENGTH or -FACE })
    local picture = ram:attach(spawn("base:ram_picture"), { x = WIDTH / 2, y = LENGTH / 2 })
    picture.flip_y = not hangs

    rhythm.wait(self, 0)
    ram:follow("base:press_stroke", { mirror = not hangs, speed = rhythm.speed() })
    while true do
      rhythm.wait(self, WARNS)
      self.frame = LIT
      local zone = self:attach(warning.zone(WIDTH, STROKE), { y = (FACE + STROKE / 2) * down })
      rhythm.wait(self, LANDS)
      self.frame = DARK
      zone:destroy()
      if field.contains(self) then
        fx.play("base:stamp", { x = self.x, y = self.y + (FACE + STROKE) * down })
      end
    end
  end,
})
