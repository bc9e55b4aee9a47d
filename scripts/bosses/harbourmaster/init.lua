-- The Harbourmaster: the tug that still guards the station's dock. Only its eye can be hurt, while the shutter is open.

local body = require("bosses.harbourmaster.body")
local cannonade = require("bosses.harbourmaster.cannonade")
local grab = require("bosses.harbourmaster.grab")
local rings = require("bosses.harbourmaster.rings")
local searchlight = require("bosses.harbourmaster.searchlight")
local whirlpool = require("bosses.harbourmaster.whirlpool")
local banner = require("lib.banner")

on("base:harbourmaster_braked", function()
  fx.shake(6, 0.6)
end)

define.boss("base:harbourmaster", {
  title = "The Harbourmaster",
  sprite = "base:boss1_hull", hitbox = { box = { 190, 480 } }, layer = 2, role = "obstacle",
  x = 2400, size = 250, armoured = true, score = 20000,

  run = body.assemble,

  enter = function(self)
    wait(self:follow("base:harbourmaster_entry"))
    body.glide(self, self.y, 0.5) -- from wherever a mod has spawned it
    banner.hint("Shoot the eye while it is open")
  end,

  phases = {
    {
      health = 110,
      run = function(self)
        while true do
          rings(self)
          cannonade(self)
        end
      end,
    },
    {
      health = 130,
      run = function(self)
        body.recoil(self)
        while true do
          grab(self)
          searchlight(self)
          rings(self)
        end
      end,
    },
    {
      health = 160,
      run = function(self)
        body.break_open(self)
        while true do
          whirlpool(self)
          searchlight(self)
          cannonade(self)
        end
      end,
    },
  },
})
