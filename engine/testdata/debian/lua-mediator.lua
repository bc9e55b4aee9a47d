local mediator = require("mediator")()

local function listener(name)
  return function(damage)
    print(name, damage)
    return name, true
  end
end

mediator:subscribe({ "hit" }, listener("any"))
mediator:subscribe({ "hit", "boss" }, listener("heavy"), { predicate = function(damage) return damage > 5 end })
local first = mediator:subscribe({ "hit", "boss" }, listener("first"), { priority = 1 })
print(unpack(mediator:publish({ "hit", "boss" }, 9)))
mediator:removeSubscriber(first.id, { "hit", "boss" })
print(unpack(mediator:publish({ "hit", "boss" }, 1)))
