-- The game of the sample runs. It needs no other mod, so they verify whatever becomes of the campaign.

define.sprite("relic:wasp", { file = "wasp.png", frames = 4, scale = 3 })
define.action("relic:fire", { keys = { "Space" }, bot = "tap" })
define.bullet("relic:shot", { sprite = "relic:wasp", radius = 120 })
define.entity("relic:ship", { sprite = "relic:wasp", flip_x = true, team = "player", hitbox = { circle = 10 } })

define.entity("relic:wasp", {
  sprite = "relic:wasp", team = "enemy", hitbox = { circle = 30 },
  run = function(self)
    wait(self:follow("relic:dive"))
    self:destroy()
  end,
  on_hit = function(self)
    world.score = world.score + 100
    hud.text("score", { text = world.score, x = 30, y = 30 })
    self:destroy()
  end,
})

on("relic:low", function(wasp) wasp:fire("relic:shot", { angle = 90 }) end)

on("player_joined", function(player)
  player:control(spawn("relic:ship", { x = 200, y = 540 }))
end)

on("action_pressed", function(player, action)
  if action == "relic:fire" then
    player.entity:fire("relic:shot", { speed = 1200 })
  end
end)

define.game("relic:hunt", {
  title = "Relic", options = { wasps = 6 }, boards = { "wasps" },
  run = function(options)
    world.score = store.get("hunts") or 0
    store.set("hunts", world.score + 1)
    for _ = 1, options.wasps do
      spawn("relic:wasp", { x = 2000, y = math.random(200, 500) })
      wait(1)
    end
    world.finish("over")
  end,
})
