-- The game, its menu, and how a match begins.

local map = require("sky.map")
local setup = require("lib.setup")
local sides = require("lib.sides")

local FEWEST_SIDES = 2

define.game("orrery:skirmish", {
  title = "Orrery",
  description = "Mine worlds that never stand still, build a fleet, and hold the last space station in the sky.",
  players = { min = 1, max = #sides.COLOURS },
  field = { map.SIZE, map.SIZE },
  camera = { zoom = 2 / 3, min_zoom = 0.2, max_zoom = 4 / 3, pan = true },
  fog = { cell = 120, every = 0.25, color = "#05050d", remembered = 0.42, unknown = 0.6 },
  options = { rivals = 1, strength = "normal", flare = true },
  choices = { rivals = { 0, 1, 2, 3 }, strength = { "easy", "normal", "hard" } },
  menu = {
    { option = "rivals", label = "AI rivals" },
    {
      option = "strength", label = "AI strength",
      values = {
        { value = "easy", label = "Easy" }, { value = "normal", label = "Normal" }, { value = "hard", label = "Hard" },
      },
    },
    { option = "flare", label = "Stars flare at 13:00" },
  },
  run = function(options)
    world.background("orrery:deep")
    audio.music("orrery:orrery", { fade = 1 })
    state.radar = {}
    state.sides = {}
    map.generate()
    local side_count = math.max(FEWEST_SIDES, math.min(#world.players() + options.rivals, #sides.COLOURS))
    for _ = 1, side_count do
      setup.add_side()
    end
    for _, player in ipairs(world.players()) do
      setup.seat_player(player)
    end
  end,
})
