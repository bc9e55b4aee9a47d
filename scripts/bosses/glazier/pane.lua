-- It glazes the field from top to bottom, and pushes the pane at the ships, who must dig or find its door.

local body = require("bosses.glazier.body")
local difficulty = require("lib.difficulty")
local ice = require("stages.stage4.ice")
local telegraph = require("lib.telegraph")

local PANE_X = 912
local COLUMNS = 3
local WIND_UP = 0.8
local ROW_SECONDS = 0.06
local SPEED = 170

ice.define_sheet("base:glazier_pane", ice.blank(COLUMNS))
define.entity("base:glazier_pane_warning", { blink = true, layer = -1 })

return function(self)
  local columns = difficulty.pick(1, 2, COLUMNS)
  local height = ice.ROWS * ice.CELL
  local warning = spawn("base:glazier_pane_warning", { x = PANE_X + columns * ice.CELL / 2, y = height / 2 })
  warning.shape = { box = { columns * ice.CELL, height }, color = "#ff4fa850" }
  audio.play("base:lock_on", { x = PANE_X })
  for _, leg in ipairs(body.forelegs(self)) do
    task(telegraph.glow, leg, WIND_UP)
  end
  wait(WIND_UP)
  warning:destroy()

  local sheet = spawn("base:glazier_pane", { x = PANE_X })
  local door = math.random(3, ice.ROWS - 6)
  local door_rows = difficulty.pick(5, 3, 3)
  for step = 1, ice.ROWS / 2 do
    for _, row in ipairs{ step, ice.ROWS + 1 - step } do -- from both ends to the middle
      local y = (row - 0.5) * ice.CELL
      local in_door = row >= door and row < door + door_rows
      if not in_door then
        for column = 1, columns do
          ice.grow(sheet, PANE_X + (column - 0.5) * ice.CELL, y)
        end
      end
      if step % 3 == 1 then
        fx.play("base:ice_grow", { x = PANE_X + ice.CELL, y = y })
      end
    end
    wait(ROW_SECONDS)
  end
  sheet:move{ vx = -SPEED }
  wait(1.6)
end
