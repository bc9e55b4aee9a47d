-- Changes every table of the scene for twenty seconds, and then leaves it alone.

define.entity("storm:mote", {
  sprite = "base:drone", team = "enemy", hitbox = { circle = 30 },
  run = function(self)
    while world.time < 20 do
      self:move{ to = { x = math.random(1900), y = math.random(1000), time = 1 } }
      self:fire("base:orb", { count = 12, spread = 360, speed = 40 })
      self.frame = math.random(4)
      wait(math.random())
    end
  end,
  on_hit = function(self) self:flash() end,
})
define.terrain("storm:wall", { tiles = { ["#"] = {} }, map = { "########" } })
define.entity("storm:wall", { terrain = "storm:wall" })

define.game("storm:storm", {
  run = function()
    local wall, motes = spawn("storm:wall", { y = 500 }), {}
    while world.time < 20 do
      local place = math.random(30)
      if motes[place] then
        motes[place]:destroy()
      end
      motes[place] = spawn("storm:mote", { x = 900, y = 500 })
      wall:set_tile(math.random(380), 510, math.random() < 0.5 and "#" or ".")
      hud.text("line" .. math.random(5), { text = world.tick })
      hud.remove("line" .. math.random(5))
      wait(0.1)
    end
  end,
})
