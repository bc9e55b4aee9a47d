-- Removes enemies and pickups that have left the field.

local field = require("lib.field")

local MARGIN = 160
local SECONDS_TO_ARRIVE = 20 -- how long an entity that starts beyond the margin has to come within it

define.component("base:transient", { patience = SECONDS_TO_ARRIVE })

local function receding(entity)
  if entity.x < -MARGIN then
    return entity.vx < 0
  end
  return entity.x > world.width + MARGIN and entity.vx > 0
end

define.system("base:cleanup", {
  with = { "base:transient" },
  every = 0.25,
  run = function(entities, dt)
    for _, entity in ipairs(entities) do
      if entity.alive and not entity.parent then -- what is attached goes with its parent
        local transient = entity:get("base:transient")
        if field.contains(entity, MARGIN) then
          transient.patience = 0
        elseif transient.patience <= 0 or receding(entity) then
          entity:destroy()
        else
          transient.patience = transient.patience - dt
        end
      end
    end
  end,
})
