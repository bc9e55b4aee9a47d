-- SERVER-ONLY: no client may ever see this text.
define.sprite("arena:ship", { file = "ship.png" }) -- the test draws it
define.entity("arena:ship", { sprite = "arena:ship", team = "player", hitbox = { circle = 10 } })

local actions = {
  ["arena:win"] = function() world.finish("victory") end,
  ["arena:fail"] = function() error("broken on purpose") end,
  ["arena:speak"] = function(player) print("hello from " .. player.name) end,
}
for id in pairs(actions) do
  define.action(id, {})
end
on("action_pressed", function(player, action)
  if actions[action] then
    actions[action](player)
  end
end)

on("player_joined", function(player)
  player:control(spawn("arena:ship", { x = 300, y = 300 * player.id }), { speed = 400, accel = 1500, damping = 9 })
end)
on("player_left", function(player) player.entity:destroy() end)

define.game("arena:duel", { players = { min = 1, max = 2 } })
