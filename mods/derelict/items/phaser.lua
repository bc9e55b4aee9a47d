local actions = require("lib.actions")
local catalogue = require("lib.catalogue")
local deck = require("lib.deck")
local dice = require("lib.dice")
local grid = require("lib.grid")
local journal = require("lib.journal")

local LEAST_STEPS = 15

catalogue.add("phaser", {
  name = "phase coil", note = "Throws you into a far room of this deck.",
  use = function(run)
    local rooms = {}
    for _, room in ipairs(run.deck.rooms) do
      if grid.steps(room, run.hero) >= LEAST_STEPS and deck.is_free(run, room) then
        rooms[#rooms + 1] = room
      end
    end
    if #rooms == 0 then
      return journal.refuse("The coil finds nowhere to put you.")
    end
    journal.say("good", "The deck turns inside out.")
    actions.arrive(run, dice.pick(run, rooms))
    fx.play("derelict:phase", grid.point(run.hero))
    return true
  end,
})
