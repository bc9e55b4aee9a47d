-- Commands, which are typed into the chat as /base:skip. By default one is for admins, and leaves the run unranked.

local game = require("lib.game")
local pilots = require("lib.pilots")
local sections = require("lib.sections")

define.command("base:skip", {
  help = "End the present wave or boss.",
  run = function()
    local id = state.section and state.section.id
    if id then
      sections.stop()
      emit("base:section_ended", id)
    end
  end,
})

define.command("base:lives", {
  help = "N: give every player so many ships.",
  run = function(_, count)
    for _, player in ipairs(game.is_on() and world.players() or {}) do
      pilots.of(player).lives = math.max(1, math.floor(tonumber(count) or 3))
    end
  end,
})
