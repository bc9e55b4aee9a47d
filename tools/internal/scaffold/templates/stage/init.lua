-- A new stage, with a boss, after stage one. Under --dev, each save changes the running game.

require("waves")
require("warden")

local following = lookup.stage("base:stage1").next

define.stage("mymod:belt", {
  caption = "EXTRA STAGE", title = "The Belt",
  background = "base:approach", scroll = 300, music = "base:stage1",
  sections = { "mymod:pickets", "mymod:outpost", "mymod:warden" },
  next = following,
})

patch.stage("base:stage1", function(stage)
  stage.next = "mymod:belt"
end)
