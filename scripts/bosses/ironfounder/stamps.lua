-- Rams as tall as the field fall in shaded columns: every other one, and then those between. On hard they splash.

local body = require("bosses.ironfounder.body")
local damage = require("lib.damage")
local difficulty = require("lib.difficulty")
local warning = require("stages.stage5.warning")

local COLUMNS = 6
local FIRST_X = 100
local SPACING = 210
local WIDTH = 186
local HALF_LENGTH = 540
local FLOOR = 1032
local RAISED_Y = -HALF_LENGTH + 60 -- its head just shows
local FALL_SECONDS = 0.25
local HOLD_SECONDS = 0.25
local RISE_SECONDS = 0.5

define.entity("base:ironfounder_stamp", {
  sprite = "base:boss5_stamp", team = "enemy", hitbox = { box = { 90, 2 * HALF_LENGTH } }, role = "obstacle",
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

define.entity("base:ironfounder_stamp_head", {
  team = "enemy", hitbox = { box = { WIDTH - 12, 84 } }, role = "obstacle",
  touches = { "player" }, on_hit = damage.strike, on_touch = damage.ram,
})

local function glide(ram, y, seconds, ease)
  ram:move{ to = { y = y, time = seconds, ease = ease } }
  wait(seconds)
end

local function stamp(x, wind_up)
  local zone = warning.zone(WIDTH, FLOOR, { x = x, y = FLOOR / 2 })
  local ram = spawn("base:ironfounder_stamp", { x = x, y = -HALF_LENGTH })
  ram:attach(spawn("base:ironfounder_stamp_head"), { y = HALF_LENGTH - 48 })
  glide(ram, RAISED_Y, wind_up, "in")
  glide(ram, FLOOR - HALF_LENGTH, FALL_SECONDS, "in")
  zone:destroy()
  fx.play("base:stamp", { x = x, y = FLOOR })
  if difficulty.pick(false, false, true) then
    ram:fire("base:slag", { y = HALF_LENGTH - 20, angle = 270, count = 2, spread = 50, speed = 120, accel = 260 })
  end
  wait(HOLD_SECONDS)
  glide(ram, -HALF_LENGTH, RISE_SECONDS, "in")
  ram:destroy()
end

return function(self)
  body.gape(self, false)
  local wind_up = difficulty.pick(1.3, 1, 0.85)
  for row = 1, difficulty.pick(2, 3, 3) do
    audio.play("base:steam", { x = 500 })
    for column = row % 2, COLUMNS - 1, 2 do
      task(stamp, FIRST_X + SPACING * column, wind_up)
    end
    wait(wind_up + FALL_SECONDS + HOLD_SECONDS + RISE_SECONDS / 2)
  end
end
