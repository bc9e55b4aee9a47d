local queue = require("fifo")("a", "b")

for i = 1, 5 do queue:push(i) end
queue:insert(3, "between")
print(queue:remove(2), queue:peek(2))
while queue:length() > 0 do print(queue:pop()) end
print((pcall(queue.pop, queue)))
print(queue:setempty(function() return "empty" end):pop())
