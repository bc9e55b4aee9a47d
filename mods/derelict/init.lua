-- Derelict: a roguelike. All of a run is plain data in `state.run`, which is saved at every turn.
-- Entities, tiles and panels only show it, and are made again from it after a return or a reload.
--
-- A turn goes: controls.lua, lib/turns.lua, lib/actions.lua, lib/hunt.lua, ui/, lib/save.lua.

local grid = require("lib.grid")

require("art")
require("audio")
require("effects")
require("monsters")
require("items")
require("controls")
require("session")

define.game("derelict:descent", {
  title = "Derelict",
  description = "Go down through five decks of a dead ship, a turn at a time. Death is final, "
    .. "but you can leave and come back.",
  players = { min = 1, max = 1 },
  field = { grid.COLUMNS * grid.CELL, grid.ROWS * grid.CELL },
  camera = { zoom = 1, min_zoom = 2 / 3, max_zoom = 2 },
  fog = { cell = grid.CELL, color = "#05050d", remembered = 0.3, ambient = "#626478" },
  turns = true,
  boards = {},
})
