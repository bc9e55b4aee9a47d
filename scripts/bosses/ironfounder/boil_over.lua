-- Its brim boils, and throws clinkers that arch across the field and rain on the ships.

local body = require("bosses.ironfounder.body")
local damage = require("lib.damage")
local difficulty = require("lib.difficulty")

local BRIM_Y = -240
local SPLASHES = 3
local SPLASH_SECONDS = 0.27
local THROW_SECONDS = 3.2
local FLIGHT_SECONDS = 2.6
local GRAVITY = 420
local NEAREST, FARTHEST = 1100, -60 -- the x at which they come level with its middle

-- Bullets cannot fall, so this is an entity. Shots pass through it.
define.entity("base:ironfounder_clinker", {
  sprite = "base:clinker", team = "enemy", hitbox = { circle = 17 }, sensor = true, role = "obstacle", layer = 30,
  components = { ["base:transient"] = {} }, touches = { "player" }, on_touch = damage.ram,
})

return function(self)
  body.gape(self, true)
  audio.play("base:steam", { x = self.x, pitch = 0.6 })
  for _ = 1, SPLASHES do
    fx.play("base:melt_splash", { x = self.x, y = self.y + BRIM_Y - 60, angle = 270, scale = 1.5 })
    wait(SPLASH_SECONDS)
  end

  local count = difficulty.pick(12, 27, 34) + 2 * difficulty.players()
  for i = 1, count do
    local x = FARTHEST + (NEAREST - FARTHEST) * (i * 0.618 % 1) -- the golden ratio spreads them evenly
    local clinker = spawn("base:ironfounder_clinker", { x = self.x, y = self.y + BRIM_Y })
    clinker:move{
      vx = (x - self.x) / FLIGHT_SECONDS, vy = -BRIM_Y / FLIGHT_SECONDS - GRAVITY * FLIGHT_SECONDS / 2, ay = GRAVITY,
    }
    audio.play("base:enemy_shot", { x = self.x, pitch = 0.7 })
    wait(THROW_SECONDS / count)
  end
  wait(1.2)
end
