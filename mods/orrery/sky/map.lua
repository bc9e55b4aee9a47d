-- Makes the map: four stars with planets and moons, round a belt of asteroids and the black hole.
-- The systems differ in look and in motion, but are equally rich.

local black_hole = require("sky.black_hole")
local geometry = require("lib.geometry")

local map = {}

map.SIZE = 9600
local STAR_DISTANCE = 3700 -- from the middle
local TILT = 12 -- the most degrees by which the four are turned from the corners
local ORBITS = { { radius = 590, period = 170 }, { radius = 980, period = 290 }, { radius = 1330, period = 430 } }
local MOONS = 2
local MOON_HEIGHT = 150
local BELT = { count = 12, inner = 1350, outer = 1800, period = 1100 }
local RICHNESS = { planet = 1, moon = 0.75, asteroid = 1.6 }
local PLANETS = {
  { sprite = "ocean", radius = 90 }, { sprite = "desert", radius = 78 }, { sprite = "ice", radius = 72 },
  { sprite = "lava", radius = 72 }, { sprite = "giant", radius = 105 },
}
local BLIPS = { star = "#fff6bc", planet = "#7294b0", moon = "#4c688a", asteroid = "#6c6068" }

define.entity("orrery:body", { visible = "always", layer = -10 })
define.entity("orrery:orbit", { visible = "always", layer = -20 })

local function add_body(sort, sprite, radius, at)
  local body = spawn("orrery:body", {
    x = at.x, y = at.y, data = { sort = sort, radius = radius, richness = RICHNESS[sort] },
  })
  body.sprite = "orrery:sky_" .. sprite
  body.blip = BLIPS[sort]
  table.insert(state.bodies, body)
  return body
end

local function draw_orbit(centre, radius)
  local line = spawn("orrery:orbit", { x = centre.x, y = centre.y })
  line.shape = { circle = radius, width = 3, color = "#7294b040" }
  return line
end

local function add_system(at)
  local star = add_body("star", "star" .. math.random(3), 150, at)
  local looks = { unpack(PLANETS) }
  local direction = math.random(2) * 2 - 3 -- 1 or -1
  local moonless = math.random(#ORBITS)
  local moons = 0
  for i, orbit in ipairs(ORBITS) do
    local look = table.remove(looks, math.random(#looks))
    local planet = add_body("planet", look.sprite, look.radius, at)
    local radius = orbit.radius + math.random(-30, 30)
    local period = direction * orbit.period
    planet:move{ orbit = { around = star, radius = radius, period = period, phase = math.random(360) } }
    draw_orbit(star, radius)
    if i ~= moonless and moons < MOONS then
      moons = moons + 1
      local height = look.radius + MOON_HEIGHT
      local moon = add_body("moon", "moon", 33, at)
      local moon_period = direction * math.random(55, 80)
      moon:move{ orbit = { around = planet, radius = height, period = moon_period, phase = math.random(360) } }
      planet:attach(draw_orbit(planet, height))
    end
  end
  return star
end

---Fills state.stars, in the order in which sides take them, and state.bodies.
function map.generate()
  local middle = { x = map.SIZE / 2, y = map.SIZE / 2 }
  local first = 45 + 90 * math.random(4) + math.random(-TILT, TILT)
  state.bodies = {}
  state.stars = {}
  for i, turn in ipairs{ 0, 180, 90, 270 } do -- two sides start opposite each other
    state.stars[i] = add_system(geometry.offset(middle, first + turn, STAR_DISTANCE))
  end
  for i = 1, BELT.count do
    local radius = math.random(BELT.inner, BELT.outer)
    local asteroid = add_body("asteroid", "asteroid" .. i % 3 + 1, 45, middle)
    local period = math.floor(BELT.period * (radius / BELT.outer) ^ 1.5) -- Kepler's third law
    local phase = 360 * i / BELT.count + math.random(-9, 9)
    asteroid:move{ orbit = { around = middle, radius = radius, period = period, phase = phase } }
  end
  black_hole.place(middle)
end

return map
