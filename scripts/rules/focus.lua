-- While a player holds focus, their ship shows its hitbox. lib/ships.lua slows it.

define.entity("base:focus_marker", { sprite = "base:focus", layer = 30 })

local function show_marker(ship, shown)
  local hull = ship and ship:get("base:ship")
  if not hull then
    return
  end
  local marker = hull.marker --[[@as Entity|false]]
  if marker then
    marker:destroy()
  end
  if shown then
    hull.marker = ship:attach(spawn("base:focus_marker"))
  else
    hull.marker = false
  end
end

on("action_pressed", function(player, action)
  if action == "base:focus" then
    show_marker(player.entity, true)
  end
end)

on("action_released", function(player, action)
  if action == "base:focus" then
    show_marker(player.entity, false)
  end
end)

on("base:launched", function(ship, player)
  show_marker(ship, player:held("base:focus"))
end)
