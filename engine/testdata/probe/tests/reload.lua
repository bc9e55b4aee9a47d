local check = require("check")

test("test.reload restarts what comes from the files that it names", function()
  local heard
  on("mod_started", function(reloaded) heard = reloaded end)
  local torch = spawn("probe:torch")
  test.reload()
  assert(heard == true and torch.alive)
  check.equal(lookup.changed("fruit", "probe:plum"), false)
  test.reload("init.lua")
  assert(lookup.changed("fruit", "probe:plum") and lookup.changed("entity", "probe:plum"))
end)
