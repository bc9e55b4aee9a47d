-- Who can be played, in the menu's order. `might` adds to melee damage, and `aim` to a gun's.

local classes = {
  {
    id = "marine", name = "Marine", health = 32, might = 1, aim = 2, cells = 16,
    kit = { "knife", "pistol", "vest", "grenade" },
    note = "Tough, and the best shot. Starts with a pistol, a vest and a grenade.",
  },
  {
    id = "engineer", name = "Engineer", health = 30, might = 2, aim = 0, cells = 6, wrecker = true,
    kit = { "prybar", "pulse", "tracker", "schematic", "medkit" },
    note = "Does double damage to machines. Starts with a pry bar, a tracker, a pulse charge and a schematic.",
  },
  {
    id = "medic", name = "Medic", health = 27, might = 1, aim = 1, cells = 10, healer = true,
    kit = { "knife", "pistol", "medkit", "medkit", "stim" },
    note = "Gets half as much again from a medkit, and cannot be poisoned."
      .. " Starts with a pistol, two medkits and a stim.",
  },
}

local by_id = {}
for _, class in ipairs(classes) do
  by_id[class.id] = class
  class.sprite = define.sprite("derelict:" .. class.id, {
    file = "sprites/crew/" .. class.id .. ".png", frames = 4, fps = 4, scale = 3,
  })
end

return { list = classes, by_id = by_id }
