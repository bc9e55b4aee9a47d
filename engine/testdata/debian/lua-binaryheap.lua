local binaryheap = require("binaryheap")

local heap, sorted = binaryheap.maxHeap(), {}
for i = 1, 200 do heap:insert(i * 7919 % 211 / 4) end
while heap:size() > 0 do sorted[#sorted + 1] = heap:pop() end
print(table.concat(sorted, " "))

local open = binaryheap.minUnique()
for cost, place in ipairs({ "gate", "yard", "tower", "keep" }) do open:insert(cost, place) end
open:update("keep", 0)
open:remove("yard")
while open:size() > 0 do print(open:pop()) end
