-- Rocks that circle an enemy, and smaller ones that circle those. They cannot be shot, but break when it dies.

local damage = require("lib.damage")

local orbits = {}

local function satellite(sprite, radius)
  return {
    sprite = sprite, team = "enemy", hitbox = { circle = radius }, role = "obstacle", layer = 1,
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
---@field period number Seconds for a turn; a negative one goes anticlockwise.
---@field moons? Ring What circles each of those.

local function populate(centre, ring, rocks)
  local start = math.random(0, 359)
  for i = 1, ring.count do
    local rock = centre:attach(spawn(ring.id))
    rock:move{ orbit = { radius = ring.radius, period = ring.period, phase = start + 360 * i / ring.count } }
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
    centre:attach(spawn("base:orbit_line")).shape = { circle = ring.radius, width = 3, color = "#9080c438" }
    populate(centre, ring, centre.data.rocks)
  end
end

---Shows an entity's rocks breaking, as they go with it. It serves as an enemy's `on_killed`.
---@param centre Entity
function orbits.shatter(centre)
  for _, rock in ipairs(centre.data.rocks or {}) do
    fx.play("base:ice_break", { x = rock.x, y = rock.y })
  end
end

return orbits
