-- Protection runs out, and shields are shown.

define.entity("base:bubble", { sprite = "base:shield", layer = 11 })

define.system("base:protection", {
  with = { "base:protected" },
  every = 0.05,
  run = function(entities, dt)
    for _, entity in ipairs(entities) do
      local protected = entity:get("base:protected")
      protected.seconds = protected.seconds - dt
      if protected.seconds <= 0 then
        entity:remove("base:protected")
        entity.blink = false
        entity.sensor = false
      end
    end
  end,
})

define.system("base:bubbles", {
  with = { "base:ship", "base:health" },
  every = 0.1,
  run = function(ships)
    for _, ship in ipairs(ships) do
      local hull = ship:get("base:ship")
      local shielded = ship:get("base:health").shields > 0
      local shown = hull.bubble and hull.bubble.alive
      if shielded and not shown then
        hull.bubble = ship:attach(spawn("base:bubble"))
      elseif shown and not shielded then
        hull.bubble:destroy()
      end
    end
  end,
})
