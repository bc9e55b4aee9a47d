-- Rocks that circle an enemy, and smaller ones that circle those. They cannot be shot, and fly off when it dies.

local damage = require("lib.damage")
local difficulty = require("lib.difficulty")

local orbits = {}

local PULL = 160 -- to the left, so that no loose rock lingers

local function satellite(sprite, radius)
  return {
    sprite = sprite, team = "enemy", hitbox = { circle = radius }, role = "obstacle", layer = 1,
    components = { ["base:transient"] = {} },
    touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
  }
end

define.entity("base:berg", satellite("base:berg", 42))
define.entity("base:hail", satellite("base:hail", 21))
define.entity("base:orbit_line", { layer = -2 })

---@class Ring
---@field id string What circles.
---@field count integer
---@field radius number
---@field period number Roughly the seconds for a turn; a negative one goes anticlockwise.
---@field moons? Ring What circles each of those.

local function populate(centre, ring, rocks)
  local start = math.random(0, 359)
  local period = ring.period * difficulty.pick(1.1, 0.9, 0.7)
  for i = 1, ring.count do
    local rock = centre:attach(spawn(ring.id))
    rock:move{ orbit = { radius = ring.radius, period = period, phase = start + 360 * i / ring.count } }
    rocks[#rocks + 1] = rock
    if ring.moons then
      populate(rock, ring.moons, rocks)
    end
  end
end

---Sets rings turning about an entity, each on a faint line that shows where its rocks will pass.
---@param centre Entity
---@param rings Ring[]
function orbits.surround(centre, rings)
  centre.data.rocks = {}
  for _, ring in ipairs(rings) do
    local line = centre:attach(spawn("base:orbit_line"))
    line.shape = { circle = ring.radius, width = 3, color = "#9080c438" }
    populate(centre, ring, centre.data.rocks)
  end
end

---Lets an entity's rocks fly on the way that they were going; on easy, they break. It serves as an `on_killed`.
---@param centre Entity
function orbits.release(centre)
  for _, rock in ipairs(centre.data.rocks or {}) do
    if difficulty.pick(false, rock.kind == "base:berg", true) then
      local loose = spawn(rock.kind, rock.position)
      loose:move{ vx = rock.vx + centre.vx, vy = rock.vy, ax = -PULL }
    else
      fx.play("base:ice_break", rock.position)
    end
  end
end

-- A berg that nothing holds, with moons of its own.
local stray = satellite("base:berg", 42)
stray.run = function(self)
  self:move{ vx = -difficulty.pick(330, 400, 480) }
  local moons = { id = "base:hail", count = difficulty.pick(2, 3, 4), radius = 110, period = self.data.period or 2 }
  populate(self, moons, {})
end
define.entity("base:stray_berg", stray)

return orbits
