-- The governor: stands armoured and still until `base:governors_wake`. Then its weights whirl, and sling slag to and
-- fro across the room, faster the more it is hurt.

local difficulty = require("lib.difficulty")
local field = require("lib.field")
local telegraph = require("lib.telegraph")

local WIND_UP = 0.8
local SWEEP, SLINGS = 70, 9 -- degrees from level, and shots in each sweep
local SLOWEST, FASTEST = 0.26, 0.15 -- seconds between shots
local REST_SECONDS = 0.9

local function sweep(self, outward)
  local health = self:get("base:health")
  local up = self.flip_y and -1 or 1
  for i = 0, SLINGS - 1 do
    if field.fair_shot(self) then
      local place = outward and i or SLINGS - 1.5 - i -- on the way back, it fires between its earlier shots
      local rise = SWEEP * place / SLINGS - 8
      self:fire("base:slag", {
        y = -18 * up, angle = 180 + rise * up, speed = difficulty.pick(280, 340, 380),
        count = difficulty.pick(1, 2, 3), spread = difficulty.pick(0, 5, 12),
      })
    end
    wait(FASTEST + (SLOWEST - FASTEST) * health.current / health.max)
  end
end

define.enemy("base:governor", {
  sprite = "base:governor", hitbox = { box = { 110, 180 } }, health = 60, score = 2000, blast = "base:blast_big",
  frame = 1, tint = "#908890", role = "obstacle",
  components = { ["base:footing"] = { height = 96 }, ["base:health"] = { armoured = true } },
  run = function(self)
    local health = self:get("base:health")
    if health.armoured then
      wait_for("base:governors_wake")
    end
    health.armoured = false
    self.frame = 0
    self.tint = "#ffffff"
    self.role = "weak_point"
    telegraph.glow(self, WIND_UP)
    while true do
      sweep(self, true)
      if difficulty.pick(false, true, true) then
        sweep(self, false)
      end
      wait(REST_SECONDS)
    end
  end,
})
