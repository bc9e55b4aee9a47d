local check = {}

function check.equal(got, want)
  if got ~= want then error(("got %s, want %s"):format(tostring(got), tostring(want)), 2) end
end

function check.near(got, want, tolerance)
  if math.abs(got - want) > (tolerance or 0.1) then error(("got %s, want about %s"):format(got, want), 2) end
end

function check.fails(words, fn, ...)
  local ok, message = pcall(fn, ...)
  if ok or not message:find(words, 1, true) then
    error(("got %s, want an error with %q"):format(tostring(message), words), 2)
  end
end

return check
