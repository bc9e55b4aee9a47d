-- The courier: unarmed, and leaves its cargo for every player. spawn(id, { data = { cargo = "base:shield" } })

local difficulty = require("lib.difficulty")
local terrain = require("lib.terrain")

local SPEED = 190
local CARGO_SPACING = 96

define.enemy("base:courier", {
  sprite = "base:courier", hitbox = { circle = 38 }, health = 2, score = 200, blast = "base:blast_medium",
  on_terrain = terrain.pass_behind,
  run = function(self)
    self:move{ vx = -SPEED, wave = { amplitude = 45, period = 2.6 } }
  end,
  on_killed = function(self)
    local count = difficulty.players()
    for i = 1, count do
      local place = i - (count + 1) / 2
      spawn(self.data.cargo or "base:power", { x = self.x, y = self.y + CARGO_SPACING * place })
    end
  end,
})
