-- The welder: small shots glance off its visor, which it lifts only to fire. Its back is bare, and once it has passed
-- the ships it turns round and fires from there.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local terrain = require("lib.terrain")

local SPEED = 210
local SHUT_SECONDS = 1.3
local WIND_UP = 0.6
local OPEN_SECONDS = 0.5
local BURNS_THROUGH = 4 -- the least damage that gets through the visor
local TOO_CLOSE = 260

local function weld(self, ship)
  self.sprite = "base:welder_open"
  self.flip_x = ship ~= nil and ship.x > self.x
  self:move{ vx = -SPEED / 3 }
  wait(WIND_UP)
  local angle = field.bearing(self, ship)
  for i = 1, difficulty.pick(1, 3, 4) do
    if not (ship and field.distance(self, ship) < TOO_CLOSE) then
      self:fire("base:needle", {
        angle = angle, count = 2 + i % 2, spread = 16 + 14 * (i % 2), speed = difficulty.pick(400, 500, 560),
      })
    end
    wait(0.18)
  end
  wait(OPEN_SECONDS)
  self.sprite = "base:welder"
end

define.enemy("base:welder", {
  sprite = "base:welder", hitbox = { circle = 44 }, health = 8, score = 600, threat = 5, blast = "base:blast_medium",
  on_hit = function(self, hit)
    local in_the_face = (hit.x > self.x) == self.flip_x
    if self.sprite == "base:welder" and in_the_face and hit.damage < BURNS_THROUGH then
      hit.damage = 0
    end
  end,
  on_terrain = terrain.crash,
  run = function(self)
    while true do
      self:move{ vx = -SPEED, wave = { amplitude = 18, period = SHUT_SECONDS } }
      wait(SHUT_SECONDS)
      if field.contains(self, -40) then
        weld(self, field.nearest_ship(self))
      end
    end
  end,
})
