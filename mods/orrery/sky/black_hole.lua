-- It wanders inside the belt. Its tides tear at all that is near, and what crosses its horizon is gone.

local units = require("lib.units")

local black_hole = {}

local TIDES, HORIZON = 480, 170
local TIDE_DAMAGE = 14 -- a second
local ORBIT, PERIOD = 720, 260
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

---@param middle { x: number, y: number } What it circles.
function black_hole.place(middle)
  state.black_hole = spawn("orrery:black_hole")
  state.black_hole:move{ orbit = { around = middle, radius = ORBIT, period = -PERIOD, phase = math.random(360) }, wave = SWAY }
end

return black_hole
