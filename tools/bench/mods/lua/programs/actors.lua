-- Classes that inherit, objects of several kinds in one list, state machines, and events with closures.
local Actor = {}
Actor.__index = Actor

function Actor:extend() return setmetatable({}, self) end
function Actor:emit(event, ...)
  for _, listener in ipairs(self.listeners[event] or {}) do listener(self, ...) end
end
function Actor:update(dt)
  self.timer = self.timer - dt
  self[self.mode](self, dt)
end
function Actor:rest()
  if self.timer <= 0 then self.mode, self.timer = "walk", 0.2 end
end
function Actor:walk(dt)
  self.x = math.max(0, math.min(500, self.x + self:speed() * dt))
  if self.timer <= 0 then
    self.mode, self.timer = "rest", 0.1
    self:emit("stopped", self.x)
  end
end
function Actor.speed() return 10 end

local kinds = {}
for i = 1, 3 do
  kinds[i] = Actor:extend()
  kinds[i].__index = kinds[i]
  kinds[i].speed = function(self) return Actor.speed() * i + self.stats.haste end
end

return function()
  local actors, total = {}, 0
  local listeners = { stopped = { function(_, x) total = total + x end } }
  for i = 1, 60 do
    local actor = { x = i, timer = i / 100, mode = "rest", listeners = listeners, stats = { haste = i % 4, luck = 1 } }
    if i % 2 == 0 then actor.name = "actor " .. i end
    table.insert(actors, setmetatable(actor, kinds[1 + i % 3]))
  end
  for _ = 1, 40 do
    for _, actor in ipairs(actors) do
      actor:update(1 / 64)
      for _, amount in pairs(actor.stats) do total = total + amount end
    end
  end
  return math.floor(total)
end
