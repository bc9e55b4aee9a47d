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
local function end_of_run(from, facing, down)
  local wall = ray.cast(from, facing, 0, world.width)
  for x = from.x + STRIDE * facing, wall.x, STRIDE * facing do
    if ray.is_clear({ x = x, y = from.y }, 0, down, STRIDE) then
      return { x = x, y = from.y }, false
    end
  end
  return wall, true
end

local function top_of_wall(from, facing, down)
  local at = { x = from.x, y = from.y }
  repeat
    at.y = at.y - STRIDE * down
  until not field.contains(at) or ray.is_clear(at, facing, 0, 2 * STRIDE)
  return at
end

local function crawl(moonlet, level, facing, down)
  local bullet = "base:crawl" .. level
  local at = { x = moonlet.x, y = moonlet.y }
  local climbs = false
  for _ = 1, RUNS[level] do
    local turn_at = climbs and top_of_wall(at, facing, down) or ray.cast(at, 0, down, HEIGHT)
    at = ray.fire(moonlet, bullet, at, turn_at, SPEED)

    local run_from = at
    if climbs then -- it starts on top of the wall, past its edge
      run_from = { x = at.x + 2 * STRIDE * facing, y = at.y }
    end
    local stop, is_wall = end_of_run(run_from, facing, down)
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
    task(crawl, moonlet, level, facing, 1)
    crawl(moonlet, level, facing, -1)
  end,
})
