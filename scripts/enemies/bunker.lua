-- The bunker: a sphere of fuel. Its blast spares ships, but wrecks the enemies around it and sets off the next.

local damage = require("lib.damage")

local FUSE = 0.2
local RADIUS = 290
local DAMAGE = 60

define.enemy("base:bunker", {
  sprite = "base:bunker", hitbox = { circle = 48 }, health = 3, score = 400, blast = "base:blast_big",
  components = { ["base:footing"] = { height = 54 } },
  on_killed = function(self, blow)
    local near = { at = self.position, radius = RADIUS }
    wait(FUSE)
    for _, enemy in ipairs(world.find{ with = "base:enemy", near = near }) do
      damage.deal(enemy, { amount = DAMAGE, source = blow.source })
    end
  end,
})
