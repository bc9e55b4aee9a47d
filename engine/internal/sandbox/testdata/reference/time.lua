for _, moment in ipairs{ 0, 86399, 951782400, 1230768000, 1609459199, 1798761600, 4102444800 } do
  for letter in ("aAbBcCdDeFGhHIjmMprRSTuUVwWxXyYz%"):gmatch(".") do print(letter, os.date("!%" .. letter, moment)) end
  local date = os.date("!*t", moment)
  print(date.year, date.month, date.day, date.hour, date.min, date.sec, date.wday, date.yday, date.isdst)
  print(os.time(date) == moment, os.date("!day %d, 100%", moment), os.date(nil, moment))
end
print(os.time{ year = 2020, month = 14, day = -3 }, os.time{ year = "2000", month = 1, day = 1, hour = 0, sec = 61 })
print(pcall(function() os.time{ year = 2020 } end))
print(os.difftime(10, 4), os.difftime(3), type(os.time()), type(os.clock()))
