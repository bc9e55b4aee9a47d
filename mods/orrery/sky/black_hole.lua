-- It wanders inside the belt. It damages all within its tides, and destroys what crosses its horizon.

local units = require("lib.units")

local black_hole = {}

local TIDES = 480
local HORIZON = 170
local TIDE_DAMAGE = 14 -- a second
local ORBIT = 720
local PERIOD = 260
local SWAY = { amplitude = 260, period = 97 }

define.entity("orrery:black_hole", {
  sprite = "orrery:sky_black_hole", visible = "always", layer = -12, blip = "#9060f0",
  shape = { circle = TIDES, width = 5, color = "#ff30a048" },
  run = function(self)
    while true do
      wait(1)
      units.harm_near(self, HORIZON, 1e6)
      units.harm_near(self, TIDES, TIDE_DAMAGE)
    end
  end,
})

---Spawns the black hole, as `state.black_hole`.
---@param middle { x: number, y: number } What it circles.
function black_hole.place(middle)
  state.black_hole = spawn("orrery:black_hole")
  state.black_hole:move{
    orbit = { around = middle, radius = ORBIT, period = -PERIOD, phase = math.random(360) }, wave = SWAY,
  }
end

return black_hole
