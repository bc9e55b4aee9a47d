-- In the inventory's order.
for _, name in ipairs{ "medkit", "stim", "grenade", "pulse", "flare", "tracker", "phaser", "schematic", "gear", "finds" } do
  require("items." .. name)
end
