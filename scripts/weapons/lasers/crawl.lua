-- The crawling laser: it goes up and down from the Moonlet, and then along the ceiling and the floor.

local field = require("lib.field")
local ray = require("lib.ray")

local SPEED = 1300
local DAMAGE = { 3, 4.5, 6 } -- at each level
local RUNS = { 2, 3, 3 } -- how many level stretches it follows
local STRIDE = 48
local HEIGHT = 1080

define.effect("base:crawl", { sound = "base:ray", pitch = 0.55 })
for level = 1, #DAMAGE do
  local id = "base:crawl" .. level
  define.bullet(id, {
    sprite = id, radius = 16 + 6 * level, damage = DAMAGE[level], pierce = true, ghost = true, rotate = true,
  })
end

-- Returns where the surface under a point ends, at a wall or over a drop, and whether that is a wall.
local function end_of_run(from, ahead, down)
  local wall = ray.cast(from, ahead, world.width)
  for x = from.x + STRIDE * ahead.x, wall.x, STRIDE * ahead.x do
    local at = vec(x, from.y)
    if ray.is_clear(at, down, STRIDE) then
      return at, false
    end
  end
  return wall, true
end

local function top_of_wall(at, ahead, down)
  repeat
    at = at - down * STRIDE
  until not field.contains(at) or ray.is_clear(at, ahead, 2 * STRIDE)
  return at
end

-- `ahead` and `down` are directions. `down` is toward the surface that it follows, which may be the ceiling.
local function crawl(moonlet, level, ahead, down)
  local bullet = "base:crawl" .. level
  local at = moonlet.position
  local climbs = false
  for _ = 1, RUNS[level] do
    local turn_at = climbs and top_of_wall(at, ahead, down) or ray.cast(at, down, HEIGHT)
    at = ray.fire(moonlet, bullet, at, turn_at, SPEED)

    local run_from = at
    if climbs then -- it starts on top of the wall, past its edge
      run_from = at + ahead * 2 * STRIDE
    end
    local stop, is_wall = end_of_run(run_from, ahead, down)
    climbs = is_wall
    at = ray.fire(moonlet, bullet, at, stop, SPEED)
    if not field.contains(at) then
      return
    end
  end
end

define.laser("base:crawl", {
  crystal = "base:crystal_crawl", label = "CRAWLING LASER", cooldown = 0.8,
  fire = function(moonlet, level, facing)
    fx.play("base:crawl", { on = moonlet })
    local ahead = vec(facing, 0)
    task(crawl, moonlet, level, ahead, vec(0, 1))
    crawl(moonlet, level, ahead, vec(0, -1))
  end,
})
